// Duende: the goblin who keeps the palace by night, and sees everything by his lantern. His ears give him away.

import type { Host, Mood } from "../host.ts";
import { Drop, Emote, type EyePoses, type EyeShape, Eyes, Mouth } from "../host-face.tsx";
import type { ArmPose, Paint } from "../host-parts.tsx";
import { Arm, At, Both, Figure, GOLD, Line, oval, Patch, Solid, Tube } from "../host-parts.tsx";
import { lines } from "./host-lines.ts";

const SKIN: Paint = ["#5fdcb8", "#23988f"];
const VELVET: Paint = ["#d93a56", "#8c1c4a"];
const CLOAK: Paint = ["#5a48c4", "#32267f"];

const EYE: EyeShape = {
  white: "M-13 8Q-12-10 3-12Q11-12 17-9Q17 10 1 11Q-7 11-13 8z",
  height: 12,
  iris: ["#ffe95e", "#f09a1a"],
  irisSize: 9.5,
  pupilWidth: 0.28,
  lid: "#2fa89c",
  brow: "M-13 4L-11-2L8-6L21-10L13 0z",
  browColour: "#32267f",
};

interface Pose {
  readonly turn: number;
  readonly drop: number;
  /** How far his ears droop, in degrees. */
  readonly ears: number;
  /** Where the tip of his hat is. */
  readonly hat: readonly [x: number, y: number];
  readonly eyes: EyePoses;
  readonly mouth: string;
  readonly left: ArmPose;
  readonly right: ArmPose;
}

const POSES: Record<Mood, Pose> = {
  calm: {
    turn: -5,
    drop: 0,
    ears: 0,
    hat: [62, -70],
    eyes: [
      { lid: 0.34, slant: 10, look: [-3, 1] },
      { lid: 0.2, lift: 3, slant: 4, look: [-3, 1] },
    ],
    mouth: "M-19 1Q2 13 23-4M20-7l6 5",
    left: [-62, 176, -74, 142],
    right: [62, 186, 26, 160],
  },
  pleased: {
    turn: -12,
    drop: 3,
    ears: -12,
    hat: [66, -78],
    eyes: [{ lid: 0.36, slant: 22, look: [-4, 1] }],
    mouth: "M-27-6Q0 7 28-8Q20 16 0 16T-27-6z",
    left: [-58, 164, -80, 136],
    right: [66, 180, 76, 150],
  },
  shocked: {
    turn: 5,
    drop: 0,
    ears: -28,
    hat: [14, -94],
    eyes: [{ iris: 0.5, lift: 5, slant: -8, look: [0, 0] }],
    mouth: "M-10 4Q0-5 10 4Q12 19 0 19T-10 4z",
    left: [-66, 168, -80, 126],
    right: [68, 168, 74, 134],
  },
  worried: {
    turn: 4,
    drop: 5,
    ears: 22,
    hat: [60, -54],
    eyes: [{ lid: 0.12, slant: -20, look: [4, -2], iris: 0.8 }],
    mouth: "M-17 4Q0-1 17 4L19 12Q0 7-19 12z",
    left: [-56, 180, -60, 150],
    right: [56, 190, 22, 162],
  },
  won: {
    turn: 9,
    drop: -2,
    ears: -16,
    hat: [44, -88],
    eyes: [{ shut: "M-11 6Q0-9 15-1", slant: 8, lift: 2 }],
    mouth: "M-27-7Q0 2 27-7Q22 21 0 21T-27-7z",
    left: [-70, 160, -80, 116],
    right: [72, 164, 80, 132],
  },
  lost: {
    turn: -9,
    drop: 12,
    ears: 44,
    hat: [64, -30],
    eyes: [{ lid: 0.42, slant: -20, look: [-1, 4], iris: 1.1 }],
    mouth: "M-11 11Q1-1 13 11",
    left: [-58, 164, -66, 150],
    right: [54, 192, 12, 182],
  },
};

function Lantern({ isLit }: { readonly isLit: boolean }) {
  return (
    <>
      <Solid d="M-13 20L-9 39H9L13 20z" paint={isLit ? ["#fff3b0", "#ffa63d"] : CLOAK}>
        <Line d="M-5 20l1 20M5 20l-1 20" colour="#b5672b" width={1.5} />
      </Solid>
      <Solid d="M-15 21Q-12 10 0 6Q12 10 15 21zM-11 38H11L0 46z" paint={GOLD} depth={2} />
    </>
  );
}

function Hat({ tip: [x, y] }: { readonly tip: Pose["hat"] }) {
  return (
    <>
      <Solid d={`M-40-28Q-26-104 ${x} ${y}Q20-68 41-28z`} paint={VELVET} depth={6}>
        <Patch d="M-2-66a10 10 0 1 0 9 15a9 9 0 0 1-9-15" fill={GOLD[0]} />
      </Solid>
      <Solid d={oval(x + 2, y + 4, 7)} paint={GOLD} depth={2} />
      <Tube d="M-41-25Q0-43 41-25" colour={GOLD[0]} width={7} />
      <path
        d="M-38-26Q0-43 40-25"
        fill="none"
        stroke={VELVET[1]}
        stroke-dasharray="0 9.8"
        stroke-width="3.5"
      />
    </>
  );
}

function Cloak() {
  return (
    <>
      <Both>
        <Solid d="M10 156L56 134Q52 156 36 168z" paint={VELVET} />
      </Both>
      <Solid d="M-26 146Q-46 166-50 196l17-5l16 6l17-5l17 5l16-6l17 5Q46 166 26 146z" paint={CLOAK} depth={6}>
        <Patch d="M0 160L-14 200H14z" fill={VELVET[0]} />
        <Both>
          <Line d="M0 160L14 198" colour={GOLD[0]} />
          <Patch d="M29 175l2 4l4 2l-4 2l-2 4l-2-4l-4-2l4-2z" fill={GOLD[0]} />
        </Both>
      </Solid>
      <Solid d="M0 158l8 8l-8 9l-8-9z" paint={GOLD} depth={2} />
    </>
  );
}

function Portrait({ mood }: { readonly mood: Mood }) {
  const { turn, drop, ears, hat, eyes, mouth, left, right } = POSES[mood];
  return (
    <Figure>
      <Cloak />
      <At at={[0, 102 + drop]} turn={turn}>
        <Both>
          <At at={[40, 2]} turn={ears}>
            <Solid d="M-2-14Q24-26 56-26Q42 12-2 16z" paint={SKIN}>
              <Patch d="M4-6Q22-16 42-18Q30 3 4 8z" fill="#e88fa8" />
            </Solid>
            <Tube d={oval(20, 14, 4, 5)} colour={GOLD[0]} width={1.5} />
          </At>
        </Both>
        <Solid d="M-9 44Q-6 58 4 64Q2 54 9 44z" paint={["#f3eeff", "#bcb0e0"]} depth={2} />
        <Solid d="M-43-28H43Q50 0 46 16Q34 44 0 51Q-34 44-46 16Q-50 0-43-28z" paint={SKIN} depth={6}>
          <Patch d="M-50-30H50V-18Q0-34-50-18z" fill={SKIN[1]} />
          <Patch
            d={oval(-36, 15, 1.6) + oval(-31, 19, 1.6) + oval(33, 15, 1.6) + oval(28, 18, 1.6)}
            fill="#1b7a78"
          />
        </Solid>
        <At at={[0, -3]}>
          <Hat tip={hat} />
        </At>
        <At at={[-3, 1]}>
          <Eyes shape={EYE} poses={eyes} apart={42} />
          <At at={[0, 28]}>
            <Mouth d={mouth} teeth="M-30-9H30V0L21 1L16 10L12 4L6 9L0 5L-6 9L-12 4L-16 10L-21 1L-30 0z" />
          </At>
          <Solid d="M1 8Q-6 11-15 18Q-7 23 3 20Q8 15 1 8" paint={["#86ecc9", SKIN[1]]} depth={2} />
          {mood === "lost" && <Drop at={[32, 17]} size={0.7} />}
        </At>
      </At>
      <Arm from={[34, 168]} pose={right} sleeve={CLOAK[0]} skin={SKIN} />
      <Arm from={[-34, 168]} pose={left} sleeve={CLOAK[0]} skin={SKIN}>
        <Lantern isLit={mood !== "lost"} />
      </Arm>
      <Emote mood={mood} at={[-62, 22]} />
    </Figure>
  );
}

export const host: Host = { Portrait, lines, heavyRows: 4 };
