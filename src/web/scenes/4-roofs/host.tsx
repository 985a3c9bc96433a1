// Giralda: a tall, exact lady of eight hundred years, in spectacles and a fringed shawl. Her belfry is her hat.

import type { Host, Mood } from "../host.ts";
import { Drop, Emote, type EyePoses, type EyeShape, Eyes, Mouth } from "../host-face.tsx";
import type { ArmPose, Paint } from "../host-parts.tsx";
import { Arm, At, Both, Figure, GOLD, Line, oval, Patch, Solid, Tube } from "../host-parts.tsx";
import { lines } from "./host-lines.ts";

const BRICK: Paint = ["#f7c58c", "#d1875f"];
const STONE: Paint = ["#fff0d2", "#dcae8c"];
const SILK: Paint = ["#8f6be0", "#5a3aa8"];
const BELL = "M-13 12Q-8 6-8-2Q-8-11 0-11T8-2Q8 6 13 12z";

/** Each is an arched window. */
const EYE: EyeShape = {
  white: "M-10 10V-2Q-9-10 0-13Q9-10 10-2V10Q0 12-10 10z",
  height: 13,
  iris: ["#c79bff", "#55309e"],
  irisSize: 7.5,
  pupilWidth: 0.55,
  lid: "#e8969a",
  lashes: "M5-11L15-12L10-3z",
  brow: "M-9 1L4-5L14 1L4-1z",
  browColour: "#7a3b2e",
};

interface Pose {
  /** How far she leans, in degrees, and how far her belfry tips. */
  readonly lean: number;
  readonly tip: number;
  readonly eyes: EyePoses;
  /** How far her spectacles have slipped. */
  readonly slip: number;
  readonly mouth: string;
  readonly left: ArmPose;
  readonly right: ArmPose;
  readonly bell: number;
}

const POSES: Record<Mood, Pose> = {
  calm: {
    lean: 0,
    tip: 0,
    eyes: [
      { lid: 0.34, look: [-2, 3] },
      { lid: 0.26, lift: 3, look: [-2, 3] },
    ],
    slip: 0,
    mouth: "M-8 2Q0 7 9 1",
    left: [-68, 176, -72, 140],
    right: [84, 168, 52, 186],
    bell: 10,
  },
  pleased: {
    lean: -6,
    tip: -3,
    eyes: [
      { lid: 0.42, slant: 12, look: [-3, 2] },
      { lid: 0.1, lift: 4, slant: 6, look: [-3, 0] },
    ],
    slip: 2,
    mouth: "M-10 1Q1 2 12-3Q8 9 0 9T-10 1z",
    left: [-74, 156, -72, 110],
    right: [86, 160, 56, 126],
    bell: 32,
  },
  shocked: {
    lean: 6,
    tip: 13,
    eyes: [{ iris: 0.45, lift: 4, slant: -12, look: [0, 0] }],
    slip: -9,
    mouth: "M-7 15V4Q-7-4 0-5Q7-4 7 4V15z",
    left: [-72, 160, -80, 122],
    right: [68, 158, 72, 122],
    bell: -30,
  },
  worried: {
    lean: -4,
    tip: -13,
    eyes: [{ lid: 0.1, slant: -22, look: [0, -4] }],
    slip: 4,
    mouth: "M-10 6q3-5 7-2t6 0t7 2",
    left: [-68, 186, -68, 152],
    right: [90, 120, 58, 66],
    bell: 0,
  },
  won: {
    lean: 4,
    tip: -5,
    eyes: [{ shut: "M-9 4Q0-9 9 4l4-2", lift: 2 }],
    slip: 0,
    mouth: "M-13-2H13Q11 16 0 16T-13-2z",
    left: [-80, 130, -72, 66],
    right: [74, 156, 74, 116],
    bell: 42,
  },
  lost: {
    lean: 9,
    tip: 12,
    eyes: [{ lid: 0.55, slant: -18, look: [-1, 6] }],
    slip: 8,
    mouth: "M-8 8Q0 1 8 8",
    left: [-62, 160, -66, 166],
    right: [62, 164, 60, 184],
    bell: -8,
  },
};

/** The bells, the lantern, and the weathervane with its banner. */
function Belfry() {
  return (
    <>
      <Tube d="M0-50V-68" colour={GOLD[0]} width={2} />
      <path d="M2-69H21l-5 5l5 5H2z" fill={GOLD[0]} stroke-width="2" />
      <Solid d="M-11-44Q-10-56 0-56T11-44z" paint={["#58a8e8", "#2f62cf"]} depth={3} />
      <Solid d="M-17-28V-45H17V-28z" paint={STONE}>
        <Line d="M-7-30v-8M7-30v-8" colour="#a8503a" width={6} />
      </Solid>
      <Both>
        <path d="M26-30q-4-7 3-13q7 6 3 13z" fill={GOLD[0]} stroke-width="2" />
      </Both>
      <Solid d="M-35 0V-25h-3v-6H38v6h-3V0z" paint={STONE} depth={5}>
        {[-21, 0, 21].map((x) => (
          <At key={x} at={[x, -12]}>
            <Patch d="M-8 12V-4a8 8 0 0 1 16 0V12z" fill="#4a2447" />
            <At at={[0, -1]} size={0.48}>
              <Patch d={BELL + oval(0, 14, 4)} fill={GOLD[0]} />
            </At>
          </At>
        ))}
      </Solid>
    </>
  );
}

function Shawl() {
  return (
    <>
      <Both>
        {[0, 1, 2, 3, 4, 5].map((thread) => (
          <Line
            key={thread}
            d={`M${5 + 7.5 * thread} ${-18 - 4.4 * thread}v11`}
            colour={SILK[1]}
            width={2.5}
          />
        ))}
      </Both>
      <Solid d="M-42-60Q0-38 42-60L49-42Q24-22 0-15Q-24-22-49-42z" paint={SILK}>
        <Both>
          <Patch d={oval(19, -34, 4.5) + oval(36, -45, 3.5)} fill="#ff8fb0" />
          <Line d="M25-38l5-3M13-31l-5 2" colour="#9be0a0" />
        </Both>
      </Solid>
      <Solid d={oval(0, -43, 6)} paint={["#ffa63d", "#e0701f"]} depth={2} />
    </>
  );
}

function Portrait({ mood }: { readonly mood: Mood }) {
  const { lean, tip, eyes, slip, mouth, left, right, bell } = POSES[mood];
  return (
    <Figure>
      <g transform={`translate(0 197) skewX(${-lean})`}>
        <path d="M-38-120v-14h76v14z" fill="#4a2447" />
        <Solid d="M-44 0L-47-124H47L44 0z" paint={BRICK} depth={9}>
          <Both>
            <Line d="M46-98h-7m7 6h-4M46-12H30m16-8h-8M38-12V0" colour="#b5674a" width={1.8} />
          </Both>
          <Patch d="M-48-124h96v8h-96z" fill={BRICK[1]} />
          <Both>
            <Patch d={oval(32, -60, 8, 5)} fill="#f58f86" />
          </Both>
        </Solid>
        <At at={[0, -128 - Math.abs(tip) / 5]} turn={tip} size={[1.12, 0.88]}>
          <Belfry />
          <Solid d="M-46-2H46v8H-46z" paint={STONE} depth={2} />
        </At>
        <At at={[0, 9]} size={[1.08, 1]}>
          <Shawl />
        </At>
        <At at={[-2, -92]} size={1.16}>
          <Eyes shape={EYE} poses={eyes} apart={36} />
          <At at={[0, Math.abs(slip) / 4]} turn={slip}>
            <Both>
              <path
                d="M0 10q3 0 5 1q1 9 12 9t13-9H5m25 0l9-8"
                fill="#a8e0ff"
                stroke="#32205e"
                stroke-width="2"
              />
              <Line d="M11 16l3-2m3 3l4-3" colour="#fff" width={1.5} />
            </Both>
          </At>
          {mood === "lost" && <Drop at={[-26, 20]} size={0.7} />}
        </At>
        <At at={[-2, -58]}>
          <Mouth d={mouth} teeth="M-16-8H16V3H-16z" lips="#e0506e" />
        </At>
      </g>
      <Arm from={[47 + lean * 0.7, 157]} pose={right} sleeve={SILK[0]} skin={STONE} />
      <Arm from={[-47 + lean * 0.7, 157]} pose={left} sleeve={SILK[0]} skin={STONE}>
        <At at={[0, 0]} turn={bell}>
          <Tube d="M0-14V30" colour="#a85c36" width={4} />
          <At at={[0, 16]}>
            <Solid d={BELL} paint={GOLD} depth={3} />
          </At>
        </At>
      </Arm>
      <Emote mood={mood} at={mood === "won" ? [72, 46] : [-84, 84]} />
    </Figure>
  );
}

export const host: Host = { Portrait, lines, heavyRows: 4 };
