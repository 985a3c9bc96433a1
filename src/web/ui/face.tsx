import type { Rung } from "../../modes/options.ts";
import type { Mood } from "../scenes/host.ts";

interface Character {
  /** In OKLCH. */
  readonly hue: number;
  /** Shapes in a square from -13 to 13: what is behind the body, the body, and the lines on it. */
  readonly back: string;
  readonly body: string;
  readonly lines: string;
  /** Where the face is on the body. */
  readonly at: readonly [number, number];
}

/** A snail, a spark, a pomegranate, a tower, a star and a goblin in a pointed hat. */
const CHARACTERS: Record<Rung, Character> = {
  1: {
    hue: 145,
    back: "M-12 3a7.5 7.5 0 1 1 15 0a7.5 7.5 0 0 1-15 0",
    body: "M-11 11.5q2-3 9-3V0a6.8 6.5 0 0 1 13.6 0v5q0 6.5-7 6.5z",
    lines: "M2.5-6l-1.5-5M7.5-6l1.5-5M-3.5 7a4.3 4.3 0 1 1 1-7.5M-4 4.3a1.6 1.6 0 1 1 0-2.8",
    at: [4.8, 1],
  },
  2: {
    hue: 85,
    back: "M-11-3l4 1l-1.5-7l5.5 4L0-13l3.5 7L9-10L7.5-2.5L12-3L8 6H-8z",
    body: "M0 12.5C-12 12.5-10 0-5.5-3.5L-3.5-1L0-8l3 6l2.5-2C10 0 12 12.5 0 12.5z",
    lines: "",
    at: [0, 4.6],
  },
  3: {
    hue: 20,
    back: "M-3.5-5l-2-7l3.5 2.5L0-13l2 3.5L5.5-12l-2 7z",
    body: "M0-7.5C6-7.5 10.5-3 10.5 2.5S6 12.5 0 12.5S-10.5 8-10.5 2.5S-6-7.5 0-7.5z",
    lines: "M-7.5-1q1-3 3.5-4",
    at: [0, 2.5],
  },
  4: {
    hue: 55,
    back: "M-4.5-4v-5h2L0-13l2.5 4h2v5z",
    body: "M-8 12.5V-6h3v2h3.3v-2h3.4v2H5v-2h3v18.5z",
    lines: "M-8 9.5H8M-4 9.5v3M0 9.5v3M4 9.5v3",
    at: [0, 2],
  },
  5: {
    hue: 310,
    back: "",
    body: "M0-13l4.5 7.5L13-3.5L7 3.5l1.5 9L0 8.5l-8.5 4l1.5-9l-6-7l8.5-2z",
    lines: "",
    at: [0, 0.6],
  },
  6: {
    hue: 185,
    back: "M-9-1Q-5-13 9-12.5Q4-9 9-1z",
    body: "M-7.5-2H7.5L13-3.5L8.3 5C8 10 4 12.5 0 12.5S-8 10-8.3 5L-13-3.5z",
    lines: "M-9-2H9",
    at: [0, 4.3],
  },
};

const OPEN_EYES = "M-2.6-1.5v0.9M2.6-1.5v0.9";

/** Strokes round the middle of the face. */
const EXPRESSIONS: Record<Mood, { readonly eyes: string; readonly rest: string }> = {
  calm: { eyes: OPEN_EYES, rest: "M-1.6 2.6q1.6 1 3.2 0" },
  pleased: { eyes: OPEN_EYES, rest: "M-4.2-4l2.8 1M4.2-4l-2.8 1M-2.8 2q2.8 3.2 5.6 0z" },
  shocked: {
    eyes: "M-2.6-2.2v1.8M2.6-2.2v1.8",
    rest: "M-4-4.3l2.2-0.5M4-4.3l-2.2-0.5M-1.3 3.2a1.3 1.7 0 1 0 2.6 0a1.3 1.7 0 1 0-2.6 0",
  },
  worried: {
    eyes: OPEN_EYES,
    rest: "M-4.2-3l2.6-1.2M4.2-3l-2.6-1.2M-2.4 3.4l1.2-0.9l1.2 0.9l1.2-0.9l1.2 0.9",
  },
  won: { eyes: "", rest: "M-4-0.7q1.4-2.4 2.8 0M4-0.7q-1.4-2.4-2.8 0M-3 1.6q3 5 6 0z" },
  lost: { eyes: "", rest: "M-3.8-2.4l2.4 2.4m0-2.4l-2.4 2.4M3.8-2.4l-2.4 2.4m0-2.4l2.4 2.4M-2 4q2-2.4 4 0" },
};

/** An opponent's small face, for a party. A duel has `HostPortrait`. */
export function Face({ opponent, mood = "calm" }: { readonly opponent: Rung; readonly mood?: Mood }) {
  const { hue, back, body, lines, at } = CHARACTERS[opponent];
  const { eyes, rest } = EXPRESSIONS[mood];
  return (
    <svg class="face" aria-hidden="true" viewBox="-14 -14 28 28" data-mood={mood} style={{ "--hue": hue }}>
      <path class="back" d={back} />
      <path class="body" d={body} />
      <path class="lines" d={lines} />
      <g transform={`translate(${at.join(" ")})`}>
        <path class="eyes" d={eyes} />
        <path d={rest} />
      </g>
    </svg>
  );
}
