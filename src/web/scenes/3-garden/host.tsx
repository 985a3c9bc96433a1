// Granada: a grand, thrifty aunt with a fan. Her savings show where her rind has split.

import type { Host, Mood } from "../host.ts";
import { Emote, type EyePoses, type EyeShape, Eyes, Mouth } from "../host-face.tsx";
import type { ArmPose, Paint } from "../host-parts.tsx";
import { Arm, At, Both, Figure, GOLD, INK, Line, oval, Patch, Solid, Tube, WHITE } from "../host-parts.tsx";
import { lines } from "./host-lines.ts";

const RIND: Paint = ["#f4595a", "#bd2447"];
const LEAF: Paint = ["#43b86b", "#1c7a55"];
const GLOVE: Paint = [WHITE, "#dcc5c9"];

const EYE: EyeShape = {
  white: "M-13 5Q-11-12 2-12Q12-12 16-2Q13 11 0 11Q-8 11-13 5z",
  height: 12,
  iris: ["#7fdc72", "#1c6b45"],
  irisSize: 8.5,
  pupilWidth: 0.55,
  lid: "#a860c4",
  lashes: "M2-13L10-19L9-12L18-16L14-8L24-9L16 1Q12-11 2-11z",
  brow: "M-11 0Q2-10 16 1Q2-6-11 0z",
  browColour: INK,
};

interface Pose {
  readonly turn: number;
  readonly drop: number;
  readonly eyes: EyePoses;
  readonly mouth: string;
  readonly left: ArmPose;
  readonly right: ArmPose;
  readonly fan: number;
  /** How far the fan is open, from 0 to 1. */
  readonly spread: number;
}

const POSES: Record<Mood, Pose> = {
  calm: {
    turn: -4,
    drop: 0,
    eyes: [{ lid: 0.36, look: [-3, 2] }],
    mouth: "M-11 2Q-4 4 0 3Q4 4 11 0Q1 11-11 2",
    left: [-70, 178, -56, 168],
    right: [84, 160, 54, 174],
    fan: -16,
    spread: 0.9,
  },
  pleased: {
    turn: 7,
    drop: -2,
    eyes: [
      { lid: 0.42, slant: 10, look: [-4, 2] },
      { shut: "M-11 0Q2 8 15-2l5-4M9 3l4 5", lift: 3 },
    ],
    mouth: "M-13 1Q2 4 15-4Q10 11 1 11T-13 1z",
    left: [-62, 184, -44, 160],
    right: [84, 166, 84, 138],
    fan: -22,
    spread: 1,
  },
  shocked: {
    turn: 5,
    drop: -6,
    eyes: [{ iris: 0.5, lift: 8, slant: -10, look: [0, 0] }],
    mouth: oval(0, 7, 8, 12),
    left: [-76, 160, -76, 124],
    right: [74, 168, 52, 134],
    fan: -8,
    spread: 0.25,
  },
  worried: {
    turn: -3,
    drop: 3,
    eyes: [{ lid: 0.12, slant: -22, lift: 2, look: [3, -3] }],
    mouth: "M-10 8Q-5 1 0 4Q5 1 10 8Q0 5-10 8",
    left: [-60, 190, -36, 172],
    right: [62, 184, 32, 156],
    fan: -34,
    spread: 0.7,
  },
  won: {
    turn: 10,
    drop: -4,
    eyes: [{ shut: "M-11 4Q1-10 14 3l6-3M10-2l5-5", lift: 3 }],
    mouth: "M-17-3Q0 1 17-3Q14 19 0 19T-17-3z",
    left: [-84, 126, -64, 62],
    right: [86, 156, 84, 124],
    fan: -4,
    spread: 1,
  },
  lost: {
    turn: -12,
    drop: 8,
    eyes: [{ shut: "M-11 0Q1 9 14 1l5 3M7 5l3 5", slant: -22 }],
    mouth: "M-12 11Q-10 0 0 0T12 11Q0 7-12 11z",
    left: [-60, 156, -56, 172],
    right: [92, 120, 48, 72],
    fan: -96,
    spread: 0.25,
  },
};

function Fan({ spread }: { readonly spread: number }) {
  return [-2, -1, 0, 1, 2].map((rib) => (
    <At key={rib} at={[0, 0]} turn={24 * rib * spread}>
      <path d="M0 4L-10-38Q0-50 10-38z" fill={rib % 2 ? GOLD[0] : WHITE} stroke-width="2.2" />
      <Patch d={oval(0, -34, 3.5)} fill={RIND[1]} />
    </At>
  ));
}

/** Two tiers of spotted frills. */
function Dress() {
  return [180, 164].map((y, tier) => (
    <At key={y} at={[0, y]} size={[1 - 0.16 * tier, 1]}>
      <Solid
        d="M-48-24H48L70 8q-6 12-20 4q-10 10-22 2q-14 8-28 0q-14 8-28 0q-12 8-22-2q-14 8-20-4z"
        paint={LEAF}
      >
        <path d="M-56 5Q0 12 60 5" fill="none" stroke={WHITE} stroke-width="6" stroke-dasharray="0 16" />
      </Solid>
    </At>
  ));
}

const SEEDS = [
  [27, -46],
  [37, -43],
  [33, -34],
  [46, -35],
  [42, -26],
  [53, -25],
  [49, -16],
  [58, -14],
  [57, -4],
] as const;

function Fruit() {
  return (
    <>
      <Solid d="M-14-48L-25-76L-9-67L0-84L9-67L25-76L14-48z" paint={RIND}>
        <Line d="M-18-59Q0-63 18-59" colour={GOLD[0]} width={5} />
      </Solid>
      <Solid
        d="M0-54C34-56 63-34 63 2C63 36 36 56 0 56S-63 36-63 2C-63-34-34-56 0-54z"
        paint={RIND}
        depth={9}
      >
        <Line d="M-52-14Q-48-30-36-38" colour="#ffc0ae" width={5} />
        <Both>
          <Patch d={oval(39, 19, 11, 7)} fill="#ff948a" />
        </Both>
        <path
          d="M14-56L21-42L27-38L28-27L38-21L42-11L50-8L53 3L68 8L66-56z"
          fill="#ffe9c4"
          stroke={INK}
          stroke-width="2"
        />
        {SEEDS.map(([x, y]) => (
          <At key={y} at={[x, y]}>
            <Patch d={oval(0, 0, 4.4, 5)} fill="#b30f3f" />
            <Patch d={oval(-1.2, -1.5, 1.4)} fill="#fff" />
          </At>
        ))}
      </Solid>
      <Solid d="M-30-50Q-52-72-66-52Q-50-40-30-50z" paint={LEAF} depth={2} />
      <Solid
        d="M-44-48q-4-10 6-11q6-8 12 0q10 2 5 11q0 10-11 7q-11 3-12-7z"
        paint={["#ffb04d", "#f2702b"]}
        depth={2}
      >
        <Patch d={oval(-32, -51, 3.5)} fill={WHITE} />
      </Solid>
      <Both>
        <Tube d={oval(62, 26, 6, 9)} colour={GOLD[0]} width={2.5} />
      </Both>
    </>
  );
}

function Portrait({ mood }: { readonly mood: Mood }) {
  const { turn, drop, eyes, mouth, left, right, fan, spread } = POSES[mood];
  return (
    <Figure>
      <Dress />
      <At at={[2, 98 + drop]} turn={turn}>
        <Fruit />
        <At at={[-6, -1]}>
          <At at={[-2, 0]} size={1.08}>
            <Eyes shape={EYE} poses={eyes} apart={43} />
          </At>
          {mood === "lost" && (
            <Both>
              <Line d="M26 10q5 14 2 30" colour="#8fe3ff" width={6} />
            </Both>
          )}
          <Line d="M-3 14q3 3 6 0" width={2} />
          <Patch d={oval(21, 31, 2)} fill={INK} />
        </At>
        <At at={[-6, 26]}>
          <Mouth d={mouth} teeth="M-20-8H20V3Q0 7-20 3z" lips="#8c0c38" />
        </At>
      </At>
      <Arm from={[46, 154]} pose={right} sleeve={LEAF[0]} skin={GLOVE} />
      <Arm from={[-44, 154]} pose={left} sleeve={LEAF[0]} skin={GLOVE}>
        <At at={[0, 0]} turn={fan}>
          <Fan spread={spread} />
        </At>
      </Arm>
      <Emote mood={mood} at={[74, 36]} />
    </Figure>
  );
}

export const host: Host = { Portrait, lines, heavyRows: 4 };
