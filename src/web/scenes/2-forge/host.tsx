// Chispa: the smith's apprentice, who cannot keep still. Her flame flares and sinks with her spirits.

import type { Host, Mood } from "../host.ts";
import { Emote, type EyePoses, type EyeShape, Eyes, Mouth } from "../host-face.tsx";
import type { ArmPose, Paint } from "../host-parts.tsx";
import { Arm, At, Both, Figure, GOLD, Line, oval, Patch, Solid, Tube } from "../host-parts.tsx";
import { lines } from "./host-lines.ts";

const SKIN: Paint = ["#ffe45c", "#ffab2e"];
const LEATHER: Paint = ["#a85c36", "#6e3528"];
const IRON: Paint = ["#a9b4cf", "#5d6488"];
const FLAME =
  "M0 38C-36 38-56 20-54-8Q-66-22-62-44Q-54-34-46-34Q-52-62-30-80Q-30-64-20-60Q-18-90 14-100Q4-80 20-64Q30-68 32-82Q54-62 46-36Q56-38 62-50Q68-24 54-6C56 22 36 38 0 38z";

const SMOKE = `M24-82q-10-8 0-14q2-12 14-7q12-4 13 7q9 9-3 14q-6 7-12 2q-7 4-12-2z${oval(24, -70, 4)}`;

const EYE: EyeShape = {
  white: "M-11 10Q-14-14 2-14Q14-13 13 2Q12 13 0 13Q-7 13-11 10z",
  height: 14,
  iris: ["#4fd8ff", "#1a5fc4"],
  irisSize: 8.5,
  pupilWidth: 0.5,
  lid: "#ffc43f",
  lashes: "M0-15.5Q10-16 20-15L14-3Q12-12 0-13z",
  brow: "M-11 3V-2L5-4L4-7L15-1z",
  browColour: "#c72f1c",
};

interface Pose {
  readonly turn: number;
  readonly drop: number;
  /** The flame's height, as a share of the usual. */
  readonly flame: number;
  readonly eyes: EyePoses;
  readonly mouth: string;
  readonly left: ArmPose;
  readonly right: ArmPose;
  readonly hammer: number;
}

const POSES: Record<Mood, Pose> = {
  calm: {
    turn: -5,
    drop: 0,
    flame: 0.92,
    eyes: [{ lid: 0.08, slant: 10 }],
    mouth: "M-13 1Q0 4 15-3Q11 12 1 12T-13 1z",
    left: [-62, 166, -34, 182],
    right: [50, 182, 64, 164],
    hammer: 14,
  },
  pleased: {
    turn: -12,
    drop: 2,
    flame: 1.02,
    eyes: [{ lid: 0.24, slant: 22, look: [-3, 1] }],
    mouth: "M-20-4Q0 4 21-6Q16 17 0 17T-20-4z",
    left: [-50, 170, -78, 152],
    right: [68, 160, 72, 122],
    hammer: 4,
  },
  shocked: {
    turn: 7,
    drop: -2,
    flame: 1.04,
    eyes: [{ iris: 0.42, lift: 5, slant: -10, look: [0, 0] }],
    mouth: "M-7-2H7L12 18H-12z",
    left: [-66, 164, -74, 132],
    right: [56, 172, 66, 162],
    hammer: 14,
  },
  worried: {
    turn: 3,
    drop: 6,
    flame: 0.72,
    eyes: [{ lid: 0.1, slant: -20, look: [3, -2], iris: 0.8 }],
    mouth: "M-15 7l5-5l5 6l5-6l5 6l5-6l5 5",
    left: [-52, 184, -36, 156],
    right: [44, 190, 40, 176],
    hammer: 44,
  },
  won: {
    turn: 8,
    drop: -2,
    flame: 1.04,
    eyes: [{ shut: "M11-7L-8 1L11 7", slant: 8 }],
    mouth: "M-20-5H20Q18 20 0 20T-20-5z",
    left: [-66, 152, -76, 112],
    right: [70, 150, 74, 98],
    hammer: -2,
  },
  lost: {
    turn: -9,
    drop: 14,
    flame: 0.5,
    eyes: [{ lid: 0.5, slant: -14, look: [-3, 5] }],
    mouth: "M-9 9Q-2 0 9 7M8 3l4 6",
    left: [-46, 172, -52, 184],
    right: [36, 172, 42, 176],
    hammer: 74,
  },
};

function Hammer() {
  return (
    <>
      <Tube d="M0 16V-30" colour="#d99a5b" width={6} />
      <Solid d="M-20-50H12L22-43V-33L12-27H-20z" paint={IRON}>
        <Line d="M-12-50v24" width={2} />
        <Line d="M-6-45H9" colour="#fff" />
      </Solid>
    </>
  );
}

function Goggles() {
  return (
    <>
      <Tube d="M-45 12Q0-12 45 12" colour={LEATHER[1]} width={6} />
      <Both>
        <Solid d={oval(15, 0, 13, 11)} paint={GOLD} depth={2} />
        <path d={oval(15, 0, 8, 6.5)} fill="#2c7f9c" stroke-width="2" />
        <Line d="M11 1l4-4" colour="#c9f6ff" />
      </Both>
    </>
  );
}

function Portrait({ mood }: { readonly mood: Mood }) {
  const { turn, drop, flame, eyes, mouth, left, right, hammer } = POSES[mood];
  const isOut = mood === "lost";
  return (
    <Figure>
      <Solid d="M-20 140Q-34 170-32 196H32Q34 170 20 140z" paint={["#ff8a2b", "#e0481f"]} />
      <Solid d="M-15 150H15L17 170L27 176V196H-27V176L-17 170z" paint={LEATHER}>
        <Line d="M-10 180H10v6q-10 8-20 0z" colour="#f0c08a" width={1.8} />
        <Patch d={oval(-9, 164, 2.5) + oval(9, 164, 2.5)} fill={GOLD[0]} />
      </Solid>
      <At at={[-4, 110 + drop]} turn={turn}>
        {isOut && <Solid d={SMOKE} paint={["#d5d0e0", "#948cab"]} depth={3} />}
        <At at={[0, 30 * flame - 30]} size={[0.5 + 0.5 * flame, flame]}>
          <Solid d={FLAME} paint={isOut ? ["#b8553f", "#6e3540"] : ["#ff6a2b", "#d92b2b"]} depth={6}>
            <At at={[-2, -4]} size={0.76}>
              <Patch d={FLAME} fill={isOut ? "#d9793f" : "#ffa52e"} />
            </At>
          </Solid>
        </At>
        <Solid
          d="M0 44C-30 44-46 28-46 6C-46-20-28-36 0-36S46-20 46 6C46 28 30 44 0 44z"
          paint={SKIN}
          depth={6}
        >
          <Both>
            <Patch d={oval(33, 20, 8, 5)} fill="#ff8a4d" />
          </Both>
          <Line d="M27 19l9-3M29 24l8-3" colour="#6e3528" width={2} />
        </Solid>
        <At at={[0, -42]} turn={isOut ? 10 : 0} size={0.92}>
          <Goggles />
        </At>
        <At at={[-3, 4]}>
          <Eyes shape={EYE} poses={eyes} apart={39} />
        </At>
        <At at={[-3, 23]}>
          <Mouth d={mouth} teeth="M-24-9H24V1H12L8 8L4 3H-24z" />
        </At>
      </At>
      <Arm from={[-24, 162]} pose={left} sleeve="#ff8a2b" skin={LEATHER} />
      <Arm from={[24, 162]} pose={right} sleeve="#ff8a2b" skin={LEATHER}>
        <At at={[0, 0]} turn={hammer}>
          <Hammer />
        </At>
      </Arm>
      <Emote mood={mood} at={mood === "worried" ? [66, 76] : [-82, 36]} />
    </Figure>
  );
}

export const host: Host = { Portrait, lines, heavyRows: 1 };
