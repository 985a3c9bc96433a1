import { scatter } from "../../render/easing.ts";
import { arcade, block, repeat } from "./shapes.ts";

interface HousesProps {
  readonly y: number;
  readonly scale: number;
  /** The colours of the walls in shade, the walls in the sun, the roofs, and the windows. */
  readonly colours: readonly [string, string, string, string];
}

/** A street of houses, lit from the right. Most have hipped roofs, and the rest have terraces. */
export function Houses({ y: street, scale, colours: [shade, sun, roof, dark] }: HousesProps) {
  const count = Math.ceil(40 / scale);
  const each = (part: (x: number, y: number, isTiled: boolean, luck: number) => string) =>
    repeat(count, (house) => {
      const luck = scatter(house + street);
      return part(66 * (house - count / 2), -42 * scatter(house * 3 + street), luck > 0.3, luck);
    });
  const roofs = each((x, y, isTiled) => (isTiled ? `M${x - 5} ${y}l15-17h46l-4 17z` : ""));
  return (
    <g transform={`translate(0 ${street}) scale(${scale})`}>
      <path fill={shade} d={each((x, y) => block(x + 33, y, 67, 240) + block(x + 14, y - 25, 6, 26))} />
      <path
        fill={sun}
        d={each(
          (x, y, isTiled, luck) =>
            `M${x + 50} ${y}h16v${14 + 20 * luck}l-16 16z${block(x + 15, y - 27, 8, 2)}` +
            (isTiled
              ? `M${x + 52} ${y}l4-17H${x + 10}v-1h47l14 18z`
              : block(x + 33, y - 2, 70, 3) + arcade(x + 42, y - 7, 3, 6, 3, 22)),
        )}
      />
      <path fill={roof} d={roofs} />
      <path class="roofs-detail" fill="url(#roofs-tiles)" opacity={scale / 2} d={roofs} />
      <path fill={dark} opacity=".4" d={each((x, y) => block(x + 33, y + 1, 66, 3) + block(x, y, 3, 99))} />
      <path
        fill={dark}
        d={each((x, y, isTiled, luck) =>
          isTiled && luck < 0.8
            ? block(x + 14, y + 12, 7, 13) + block(x + 36, y + 12, 7, 13) + block(x + 25, y + 25, 36, 1)
            : arcade(x + 25, y + 14, 8, 11, 3, 12),
        )}
      />
      <path
        class="roofs-detail"
        fill="#ffd084"
        d={each((x, y, _, luck) => (luck > 0.4 && luck < 0.6 ? block(x + 36, y + 13, 5, 11) : ""))}
      />
    </g>
  );
}

interface Place {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

const placed = ({ x, y, scale }: Place) => `translate(${x} ${y}) scale(${scale})`;

/** A church's dome of glazed tiles, on a drum and under a lantern. */
export function Dome(place: Place) {
  return (
    <g transform={placed(place)} class="roofs-dome">
      <path
        class="roofs-wall"
        d={block(0, 0, 76, 200) + arcade(0, -58, 14, 20) + block(0, -80, 1.5, 16) + block(0, -76, 8, 1.5)}
      />
      <path class="roofs-shade" d="M-36 0a36 42 0 0 1 72 0" />
      <path class="roofs-lattice" d="M-24 0Q-23-32 0-42Q-9-26-9 0M9 0Q9-26 0-42Q23-32 24 0" />
      <path
        class="roofs-trim"
        d="M0-42A36 42 0 0 1 36 0h5v4h-3v60l-12 9V4h-67V0h71Q28-34 0-42M4-44v-20l3 4v16"
      />
      <path class="roofs-hole" d={arcade(-6, 17, 8, 16, 3, 20) + arcade(-1, -56, 4, 9)} />
    </g>
  );
}

/** A date palm. Dashes across each frond are its leaflets. */
export function Palm(place: Place) {
  const fronds = repeat(13, (frond) => {
    const [x, y] = [44 * Math.sin(0.36 * (frond - 6)), -36 * Math.cos(0.36 * (frond - 6))];
    return `M0 0q${0.7 * x} ${y - 4} ${x} ${y + 14}`;
  });
  return (
    <g transform={placed(place)} fill="none" stroke="var(--hole)">
      <path d="M0 0q9 90 2 240" stroke-width="4" />
      <path d={fronds} stroke-width="1.5" />
      <path d={fronds} stroke-width="7" stroke-dasharray="1 1.3" />
    </g>
  );
}

/** From the heart of the crown to the leaves that catch the sun. */
const GREENS = ["#223", "#233", "#453", "#883"];

/** The crown of an orange tree, 100 in radius. */
export function OrangeTree(place: Place) {
  const spot = (seed: number, radius: number, lift: number) => {
    const [angle, out] = [7 * scatter(seed + place.x), radius * Math.sqrt(scatter(seed + 0.3))];
    return `M${out * Math.cos(angle)} ${out * Math.sin(angle) - lift}`;
  };
  const oranges = repeat(24, (orange) => `${spot(3 * orange, 94, 9)}h0`);
  return (
    <g transform={placed(place)} stroke-linecap="round">
      <circle r="80" fill={GREENS[0]} />
      {GREENS.map((green, layer) => (
        <path
          key={green}
          fill={green}
          d={repeat(300 - 80 * layer, (leaf) => {
            const [x, y] = [15 * Math.cos(leaf), 15 * Math.sin(leaf)];
            return `${spot(leaf + 300 * layer, 100 - 7 * layer, 7 * layer)}a11 11 0 0 1 ${x} ${y}a11 11 0 0 1 ${-x} ${-y}`;
          })}
        />
      ))}
      <path d={oranges} stroke="#a8401f" stroke-width="12" />
      <path d={oranges} stroke="#ee8428" stroke-width="9" transform="translate(1 -1)" />
      <path d={oranges} stroke="#ffc470" stroke-width="3" transform="translate(3 -2.5)" />
    </g>
  );
}
