import { arcade, block, repeat } from "./shapes.ts";

/** The storeys, from the top: each one's upper edge, width and height, and how many openings it has. */
const STOREYS = [
  [76, 11, 18, 1],
  [94, 20, 26, 2],
  [120, 30, 34, 3],
  [154, 42, 60, 3],
  [214, 88, 76, 0],
  [290, 84, 430, 0],
] as const;

/** How wide the sunlit side looks beside the front. */
const SIDE = 0.36;

/** The Giralda, 720 tall, with its axis at x = 0. The styles give its colours, so that it can be lit or dark. */
export function Giralda() {
  return (
    <g class="roofs-giralda">
      {/* The bronze weathervane, with her shield and palm, on a ball and a cupola. */}
      <path
        class="roofs-wall"
        d="M-3 59l1-13-2-7 3-3a2.5 2.5 0 1 1 3 0l2 3 4-2V21h1v5q10 1 8 14l-8-1v13H8V40l-5 3 1 16a5 5 0 1 1-7 0M-3 39l-6 6-5-11 5 14 7-5M-7 76a7 8 0 0 1 14 0"
      />
      {STOREYS.map(([top, width, height, openings]) => (
        <g key={top}>
          {[-(width * SIDE) / 2, width / 2].map((x, side) => (
            <g
              key={x}
              class={side ? "roofs-sunlit" : ""}
              transform={`translate(${x} ${top}) scale(${side ? SIDE : 1} 1)`}
            >
              <path class="roofs-wall" d={block(0, 0, width, height)} />
              <path class="roofs-shade" d={block(0, 2, width, 3)} />
              <path
                class="roofs-hole"
                d={arcade(
                  0,
                  11,
                  width / (2 * openings + 1),
                  height / 2.6,
                  openings,
                  width / (openings + 0.6),
                )}
              />
              {top === 214 && <Belfry />}
              {top === 290 && <Shaft />}
              <path
                class="roofs-trim"
                d={block(0, -1, width + 5, 3) + arcade(0, -width / 9, 2, width / 9, 2, width - 1)}
              />
            </g>
          ))}
        </g>
      ))}
    </g>
  );
}

/** Five bays of bells under round windows, and a balustrade with a jar of lilies at each corner. */
function Belfry() {
  return (
    <>
      <path
        class="roofs-hole"
        d={
          arcade(0, 27, 15, 39) +
          arcade(0, 36, 9, 30, 2, 36) +
          arcade(0, 36, 9, 30, 2, 68) +
          arcade(0, 16, 6, 2, 5, 17)
        }
      />
      <path
        class="roofs-trim"
        d={
          repeat(5, (bay) => `M${17 * bay - 38} 50q2-3 2-7a2 2 0 0 1 4 0q0 4 2 7z`) +
          block(0, 62, 88, 2) +
          block(0, -10, 88, 2) +
          arcade(0, -8, 2, 8, 15, 6) +
          repeat(2, (end) => `M${82 * end - 44} -10q-2-7 2-10l-4-8 4 3 1-8 1 8 4-3-4 8q4 3 2 10z`)
        }
      />
    </>
  );
}

/** The minaret: a frieze of blind arches, then twin windows with balconies between panels of brick lattice. */
function Shaft() {
  const panels = (part: (x: number, y: number) => string) =>
    repeat(4, (panel) => part(panel % 2 ? 26 : -26, panel < 2 ? 44 : 160));
  const lozenges = "q0 4 5 7q-5 3-5 7q0-4-5-7q5-3 5-7m0 14".repeat(6);
  const floors = (part: (y: number) => string) => repeat(6, (floor) => part(58 + 56 * floor));
  return (
    <>
      <path
        class="roofs-shade"
        d={
          arcade(0, 14, 6, 16, 9, 8.6) +
          panels((x, y) => block(x, y, 22, 104)) +
          floors((y) => arcade(0, y, 20, 29))
        }
      />
      <path class="roofs-lattice" d={panels((x, y) => `M${x - 5} ${y}${lozenges}m10-84${lozenges}`)} />
      <path
        class="roofs-hole"
        d={panels((x, y) => arcade(x, y + 91, 7, 13, 2, 10)) + floors((y) => arcade(0, y + 4, 6, 20, 2, 8))}
      />
      <path
        class="roofs-trim"
        d={
          block(0, 34, 84, 2) +
          floors((y) => block(0, y + 24, 22, 2) + block(0, y + 17, 20, 1) + arcade(0, y + 18, 1, 6, 5, 4.5))
        }
      />
    </>
  );
}
