// Caracol: an old, sleepy gardener. His shell is glazed like a patio's plates, and it wears his hat.

import type { Host, Mood } from "../host.ts";
import { Drop, Emote, Eye, type EyePoses, type EyeShape, Mouth } from "../host-face.tsx";
import type { Paint, Point } from "../host-parts.tsx";
import { At, Both, Figure, Line, oval, Patch, Solid, Tube, WHITE } from "../host-parts.tsx";
import { lines } from "./host-lines.ts";

const SKIN: Paint = ["#b5e27a", "#6fb35c"];
const RED: Paint = ["#f2483f", "#b3203a"];
const FELT: Paint = ["#544a6b", "#332a4a"];

const EYE: EyeShape = {
  white: oval(0, 0, 17, 18),
  height: 18,
  iris: ["#d9963f", "#6b3a1e"],
  irisSize: 9.5,
  pupilWidth: 0.6,
  lid: "#93cc6a",
  brow: "M-12 3q-2-8 6-8q5-5 10-1q9-1 14 11q-8-3-12-2q-8-3-18 0z",
  browColour: WHITE,
};

interface Pose {
  readonly head: Point;
  readonly turn: number;
  /** Where the eyes are, from the head. */
  readonly stalks: readonly [Point, Point];
  readonly eyes: EyePoses;
  readonly mouth: string;
  readonly hat: readonly [x: number, y: number, turn: number];
}

const POSES: Record<Mood, Pose> = {
  calm: {
    head: [-40, 116],
    turn: -4,
    stalks: [
      [-21, -52],
      [20, -58],
    ],
    eyes: [
      { lid: 0.5, slant: -7, look: [-3, 5] },
      { lid: 0.38, slant: -7, look: [-3, 4] },
    ],
    mouth: "M-20 2Q-2 17 19 0M16-3l6 5",
    hat: [50, 86, 14],
  },
  pleased: {
    head: [-42, 110],
    turn: -10,
    stalks: [
      [-19, -54],
      [21, -66],
    ],
    eyes: [
      { lid: 0.3, look: [-4, 3] },
      { lift: 5, look: [-4, 1], iris: 1.1 },
    ],
    mouth: "M-21-2Q0 4 21-4Q17 18 0 18T-21-2z",
    hat: [50, 84, 22],
  },
  shocked: {
    head: [-36, 114],
    turn: 5,
    stalks: [
      [-34, -72],
      [20, -80],
    ],
    eyes: [{ iris: 0.45, lift: 4, slant: -14, look: [0, 0] }],
    mouth: "M-10 8Q-10-8 0-8T10 8T0 24T-10 8z",
    hat: [58, 62, 32],
  },
  worried: {
    head: [-34, 128],
    turn: 4,
    stalks: [
      [-18, -42],
      [17, -44],
    ],
    eyes: [{ lid: 0.12, slant: -24, look: [1, -3], iris: 0.85 }],
    mouth: "M-19 9q5-8 10-2t9 0t9-1t10 3",
    hat: [52, 88, 4],
  },
  won: {
    head: [-38, 104],
    turn: 8,
    stalks: [
      [-32, -56],
      [20, -64],
    ],
    eyes: [{ shut: "M-10 4Q0-10 10 4", lift: 3, slant: -8 }],
    mouth: "M-25-6Q0 0 25-6Q23 24 0 24T-25-6z",
    hat: [58, 70, 26],
  },
  lost: {
    head: [-32, 140],
    turn: -9,
    stalks: [
      [-42, -30],
      [10, -46],
    ],
    eyes: [{ lid: 0.55, slant: -22, look: [0, 8] }],
    mouth: "M-13 11Q0 0 13 11",
    hat: [62, 92, 34],
  },
};

function Shell() {
  return (
    <Solid d={oval(40, 134, 54, 52)} paint={["#fff3da", "#cdbfd0"]} depth={8}>
      <Line
        d="M2 160C-14 100 70 70 82 128C88 170 30 182 24 142C22 116 58 110 60 134Q60 148 47 144"
        colour="#2f62cf"
        width={11}
      />
      <path
        d="M2 160C-14 100 70 70 82 128C88 170 30 182 24 142C22 116 58 110 60 134Q60 148 47 144"
        fill="none"
        stroke="#ffd75e"
        stroke-width="4"
        stroke-dasharray="0 11"
      />
      <Line d="M14 172C-4 116 62 86 71 130C74 160 38 164 35 140Q36 126 47 131" width={2} />
    </Solid>
  );
}

/** A flat Córdoba hat, with a geranium in its band. */
function Hat() {
  return (
    <>
      <Solid d={oval(0, 0, 40, 8)} paint={FELT} />
      <Solid d="M-22-1l2-23q20-6 40 0l2 23q-22 6-44 0z" paint={FELT} depth={7}>
        <Line d="M-24-6q24 6 48 0" colour={RED[0]} width={7} />
      </Solid>
      <path d="M20-6q12-10 17 0q-8 7-17 0z" fill="#4fae55" stroke-width="2" />
      <Solid
        d="M8-12q-3-9 5-9q4-8 10-2q9 0 6 8q2 9-7 9q-6 5-9-1q-6 0-5-5z"
        paint={["#ff6f7d", RED[1]]}
        depth={2}
      >
        <Patch d={oval(18, -14, 2.5)} fill="#ffe97a" />
      </Solid>
    </>
  );
}

function Portrait({ mood }: { readonly mood: Mood }) {
  const { head, turn, stalks, eyes, mouth, hat } = POSES[mood];
  const [x, y] = head;
  return (
    <Figure>
      <Solid
        d={`M${x - 24} ${y}Q${x - 14} 166-74 182Q-88 196-62 196q12-4 24 0t26 0t26 0t26 0H88Q102 194 88 184L10 160L${x + 30} ${y}z`}
        paint={SKIN}
        depth={6}
      >
        <Line d={`M${x - 10} ${y}Q${x} 170-60 190`} colour="#eef7b8" width={17} />
        <Patch d={oval(-14, 180, 4, 3) + oval(-2, 186, 3, 2) + oval(-22, 170, 2.5)} fill={SKIN[1]} />
      </Solid>
      <Shell />
      <At at={[hat[0], hat[1]]} turn={hat[2]}>
        <Hat />
      </At>
      <At at={head} turn={turn}>
        <Solid d="M-28 22H32Q30 40 6 44L-6 58L-14 42Q-28 38-28 22z" paint={RED}>
          <Patch
            d={oval(-16, 36, 2.5) + oval(-5, 46, 2.5) + oval(6, 38, 2.5) + oval(20, 35, 2.5)}
            fill={WHITE}
          />
        </Solid>
        {stalks.map(([tipX, tipY], index) => (
          <Tube
            key={index}
            d={`M${28 * index - 14}-20Q${24 * index - 12} ${tipY + 4} ${tipX} ${tipY}`}
            colour={SKIN[0]}
            width={10}
          />
        ))}
        <Solid d="M-42 6C-42-18-24-29 0-29S42-18 42 6S22 32 0 32S-42 28-42 6z" paint={SKIN} depth={6}>
          <Both>
            <Patch d={oval(29, 4, 8, 5.5)} fill="#ff9c8a" />
          </Both>
          <Line d="M-30-12q5-8 14-10" colour="#eefcc8" width={4} />
          <Line d="M-6-13v1M2-13v1" />
        </Solid>
        <At at={[-2, 2]}>
          <Mouth d={mouth} teeth="M-6-10H5V6H-6z" />
        </At>
        {stalks.map((tip, index) => (
          <At key={index} at={tip}>
            <Solid d={EYE.white} paint={SKIN} />
            <Eye shape={EYE} pose={eyes[index] ?? eyes[0]} side={2 * index - 1} />
            {mood === "lost" && <Drop at={[4, 25]} size={0.8} />}
          </At>
        ))}
      </At>
      <Emote mood={mood} at={mood === "worried" ? [14, 58] : [38, 18]} />
    </Figure>
  );
}

export const host: Host = { Portrait, lines, heavyRows: 1 };
