// Lucero: the evening star, a dashing captain with a spyglass, who knows how well he shines.

import type { Host, Mood } from "../host.ts";
import { Drop, Emote, type EyePoses, type EyeShape, Eyes, Mouth, Sparkle } from "../host-face.tsx";
import type { ArmPose, Paint } from "../host-parts.tsx";
import { Arm, At, Both, Figure, GOLD, INK, Line, oval, Patch, Solid, WHITE } from "../host-parts.tsx";
import { lines } from "./host-lines.ts";

const SILVER: Paint = ["#f1e9ff", "#b39df0"];
const COAT: Paint = ["#2f5fb8", "#1d3478"];
const CLOTH: Paint = [WHITE, "#bcc6e6"];

const EYE: EyeShape = {
  white: "M-12 6Q-11-11 1-11Q11-11 14-3Q13 10 0 10Q-7 10-12 6z",
  height: 11,
  iris: ["#45e6d8", "#0d7490"],
  irisSize: 8,
  pupilWidth: 0.5,
  lid: "#cbbaf7",
  brow: "M-12 2L-11-4Q4-8 16 0Q2-2-12 2z",
  browColour: "#3a3080",
};

interface Pose {
  readonly turn: number;
  readonly drop: number;
  /** How far the star's side points sag, and how far his moustache does, in degrees. */
  readonly sag: number;
  readonly cap: readonly [lift: number, turn: number];
  readonly eyes: EyePoses;
  readonly mouth: string;
  readonly left: ArmPose;
  readonly right: ArmPose;
  readonly spyglass: number;
}

const POSES: Record<Mood, Pose> = {
  calm: {
    turn: -5,
    drop: 0,
    sag: 0,
    cap: [0, 13],
    eyes: [
      { lid: 0.32, slant: 5, look: [-3, 1] },
      { lid: 0.2, lift: 4, look: [-3, 1] },
    ],
    mouth: "M-8 8Q3 13 12 5",
    left: [-58, 190, -66, 170],
    right: [76, 168, 42, 184],
    spyglass: -22,
  },
  pleased: {
    turn: -11,
    drop: 0,
    sag: -6,
    cap: [-2, 5],
    eyes: [
      { lid: 0.25, slant: 16, look: [-4, 1] },
      { shut: "M-10 2Q2-6 13 2", slant: 12 },
    ],
    mouth: "M-14 1Q2 4 18-4Q13 12 1 12T-14 1z",
    left: [-48, 172, -58, 152],
    right: [84, 140, 62, 104],
    spyglass: -58,
  },
  shocked: {
    turn: 6,
    drop: -2,
    sag: -14,
    cap: [11, 26],
    eyes: [{ iris: 0.42, lift: 6, slant: -8, look: [0, 0] }],
    mouth: "M-9 5Q0-2 9 5L7 19Q0 22-7 19z",
    left: [-62, 174, -76, 152],
    right: [66, 170, 78, 142],
    spyglass: -14,
  },
  worried: {
    turn: 3,
    drop: 4,
    sag: 12,
    cap: [-1, -9],
    eyes: [{ lid: 0.1, slant: -20, look: [4, -1], iris: 0.8 }],
    mouth: "M-13 3Q0 1 13 3L15 12Q0 9-15 12z",
    left: [-56, 192, -48, 178],
    right: [62, 184, 24, 164],
    spyglass: -44,
  },
  won: {
    turn: 8,
    drop: -4,
    sag: -10,
    cap: [6, 16],
    eyes: [{ shut: "M-10 4Q1-9 13 3", lift: 3 }],
    mouth: "M-17-1Q0 3 17-1Q14 20 0 20T-17-1z",
    left: [-72, 160, -78, 124],
    right: [66, 170, 80, 144],
    spyglass: -10,
  },
  lost: {
    turn: -10,
    drop: 12,
    sag: 28,
    cap: [-4, -15],
    eyes: [{ lid: 0.52, slant: -18, look: [-1, 5] }],
    mouth: "M-8 11Q0 4 9 10",
    left: [-46, 176, -50, 186],
    right: [58, 190, 16, 180],
    spyglass: -92,
  },
};

function Spyglass() {
  return (
    <>
      <Solid d="M-4 16V-6H4V16z" paint={GOLD} depth={2} />
      <Solid d="M-6-2L-8-32H8L6-2z" paint={["#b5653c", "#6e3528"]} depth={3} />
      <Solid d="M-10-30V-41H10V-30z" paint={GOLD} depth={3} />
    </>
  );
}

function Cap() {
  return (
    <>
      <Solid d="M-28-6Q-46-22-30-28Q0-40 32-28Q46-20 28-6z" paint={CLOTH} />
      <Solid d="M-29-11Q0-17 29-11V0H-29z" paint={COAT} depth={2} />
      <path d="M-30-1Q0-8 30-1Q10 9-18 7Q-34 6-30-1z" fill="#2a2450" />
      <Line d="M-22 2Q-12 0-2 1" colour="#8f9be0" width={2} />
      <path d={oval(-3, -18, 8)} fill={GOLD[0]} stroke-width="2" />
      <Line d="M-3-23v10M-7-17q4 7 8 0M-5-21h4" width={1.5} />
    </>
  );
}

/** A captain's coat over a striped shirt. */
function Coat() {
  return (
    <Solid d="M-26 136Q-42 160-38 196H38Q42 160 26 136z" paint={COAT} depth={6}>
      <Patch d="M-18 130L0 192L18 130z" fill={WHITE} />
      <Line d="M-12 152h24M-9 162h18M-6 172h12" colour="#e8484f" width={4} />
      <Both>
        <Line d="M19 134L0 192" colour={GOLD[0]} width={3} />
        <Patch d={oval(18, 176, 3) + oval(16, 188, 3)} fill={GOLD[0]} />
      </Both>
    </Solid>
  );
}

function Portrait({ mood }: { readonly mood: Mood }) {
  const { turn, drop, sag, cap, eyes, mouth, left, right, spyglass } = POSES[mood];
  const tip = sag - 22;
  return (
    <Figure>
      <Coat />
      <Arm from={[-30, 162]} pose={left} sleeve={COAT[0]} skin={CLOTH}>
        <At at={[0, 0]} turn={spyglass}>
          <Spyglass />
        </At>
      </Arm>
      <At at={[0, 92 + drop]} turn={turn}>
        <Solid
          d={`M-6-80Q0-90 6-80L28-34Q54-32 78 ${tip - 4}Q88 ${tip} 80 ${tip + 8}L46 18L53 60Q54 71 43 66L0 50L-43 66Q-54 71-53 60L-46 18L-80 ${tip + 8}Q-88 ${tip}-78 ${tip - 4}Q-54-32-28-34z`}
          paint={SILVER}
          depth={7}
        >
          <Patch
            d={`M0-90V-30L-30-34zM-86 ${tip + 2}L-44-6L-46 20zM86 ${tip + 2}L44-6L46 20zM-52 70L-28 38L0 52z`}
            fill="#d3c4fa"
          />
          <Both>
            <Patch d={oval(36, 19, 8, 4.5)} fill="#ffb3d4" />
          </Both>
        </Solid>
        <At at={[4, -40 - cap[0]]} turn={cap[1]}>
          <Cap />
        </At>
        <At at={[-3, -2]} size={1.14}>
          <Eyes shape={EYE} poses={eyes} apart={38} />
          <At at={[0, 25]} size={0.92}>
            <Mouth d={mouth} teeth="M-20-8H20V8Q0 10-20 8z" />
          </At>
          <Both>
            <At at={[0, 17]} turn={sag} size={0.9}>
              <path
                d="M0-1Q6-5 13 0Q20 3 24-4Q24 8 12 6Q4 5 0 2z"
                fill={EYE.browColour}
                stroke={INK}
                stroke-width="1.5"
              />
            </At>
          </Both>
          {mood === "pleased" && <Sparkle at={[24, 31]} size={0.8} />}
          {mood === "lost" && <Drop at={[31, 17]} size={0.7} />}
        </At>
      </At>
      <Arm from={[32, 164]} pose={right} sleeve={COAT[0]} skin={CLOTH} />
      <Emote mood={mood} at={[-58, 18]} />
    </Figure>
  );
}

export const host: Host = { Portrait, lines, heavyRows: 4 };
