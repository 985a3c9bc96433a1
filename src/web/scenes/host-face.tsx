// The parts of a host's face. Each host gives them its own shapes.

import type { Mood } from "./host.ts";
import { At, INK, Line, oval, type Paint, Patch, type Point, Solid } from "./host-parts.tsx";

/** How a host's right-hand eye is built. Its outer corner is to the right. */
export interface EyeShape {
  readonly white: string;
  /** From its middle to its top. */
  readonly height: number;
  readonly iris: Paint;
  readonly irisSize: number;
  /** As a share of the iris. */
  readonly pupilWidth: number;
  readonly lid: string;
  readonly lashes?: string;
  readonly brow: string;
  readonly browColour: string;
}

export interface EyePose {
  /** How far the lid is down, from 0 to 1. */
  readonly lid?: number;
  /** Of the lid and the brow, in degrees. More than 0 frowns, and less pleads. */
  readonly slant?: number;
  /** Of the brow. */
  readonly lift?: number;
  readonly look?: Point;
  /** Scales the iris. */
  readonly iris?: number;
  /** The line that it makes when it is shut. */
  readonly shut?: string;
}

/** `side` is -1 for the eye on the left. */
export function Eye({
  shape,
  pose: { lid = 0, slant = 0, lift = 0, look: [x, y] = [-2, 0], iris = 1, shut },
  side,
}: {
  readonly shape: EyeShape;
  readonly pose: EyePose;
  readonly side: number;
}) {
  const { height, pupilWidth } = shape;
  return (
    <At at={[0, 0]} size={[side, 1]}>
      {shut ? (
        <Line d={shut} width={4} />
      ) : (
        <>
          <Solid d={shape.white} paint={["#fff", "#cfcdea"]} depth={-2}>
            <At at={[side * x, y]} size={[(side * iris * shape.irisSize) / 10, (iris * shape.irisSize) / 10]}>
              <Patch d={oval(0, 0, 10, 11.5)} fill={shape.iris[1]} />
              <Patch d={oval(0, 4, 7.5, 6.5)} fill={shape.iris[0]} />
              <Patch d={oval(0, -0.5, 10 * pupilWidth, 7)} fill={INK} />
              <Patch d={oval(-4, -4, 3.6) + oval(4.5, 5, 1.7)} fill="#fff" />
            </At>
            {lid > 0 && (
              <At at={[0, height * (2 * lid - 1)]} turn={-slant}>
                <path d="M-24 1Q0-3 24 1V-40H-24z" fill={shape.lid} stroke={INK} stroke-width="3.5" />
              </At>
            )}
          </Solid>
          {shape.lashes && <Patch d={shape.lashes} fill={INK} />}
        </>
      )}
      <At at={[0, -height - 5 - lift]} turn={-slant}>
        <path d={shape.brow} fill={shape.browColour} stroke-width="2" />
      </At>
    </At>
  );
}

/** With one pose, both eyes have it. */
export type EyePoses = readonly [left: EyePose, right?: EyePose];

export function Eyes({
  shape,
  poses: [left, right = left],
  apart,
}: {
  readonly shape: EyeShape;
  readonly poses: EyePoses;
  readonly apart: number;
}) {
  return [left, right].map((pose, index) => (
    <At key={index} at={[apart * (index - 0.5), 0]}>
      <Eye shape={shape} pose={pose} side={2 * index - 1} />
    </At>
  ));
}

/** A closed path is an open mouth, in which the teeth and the tongue show. Any other is a line. */
export function Mouth({
  d,
  teeth,
  lips,
}: {
  readonly d: string;
  readonly teeth: string;
  readonly lips?: string;
}) {
  const isOpen = d.endsWith("z");
  return (
    <>
      {lips && <Line d={d} colour={lips} width={7.5} />}
      {isOpen ? (
        <Solid d={d} paint={["#6b1434", "#6b1434"]}>
          <Patch d={oval(2, 19, 12, 9)} fill="#ff7c8c" />
          <path d={teeth} fill="#fff" stroke={INK} stroke-width="1.2" />
        </Solid>
      ) : (
        <Line d={d} width={lips ? 2.2 : 3.2} />
      )}
    </>
  );
}

export function Drop({ at, turn = 0, size = 1 }: Parameters<typeof At>[0]) {
  return (
    <At at={at} turn={turn} size={size}>
      <path d="M0-11Q8 1 6 5T-6 5Q-8 1 0-11z" fill="#8fe3ff" stroke-width="2" />
      <Line d="M-2.5 1v3" colour="#fff" width={2} />
    </At>
  );
}

export function Sparkle({ at, size = 1 }: Parameters<typeof At>[0]) {
  return (
    <At at={at} size={size}>
      <path d="M0-12Q2-2 10 0Q2 2 0 12Q-2 2-10 0Q-2-2 0-12z" fill="#ffe97a" stroke-width="2" />
    </At>
  );
}

/** The sign that a cartoon puts beside a head. */
export function Emote({ mood, at }: { readonly mood: Mood; readonly at: Point }) {
  return (
    <At at={at}>
      {mood === "worried" && [
        <Drop key="large" at={[0, 8]} turn={-15} size={1.2} />,
        <Drop key="small" at={[14, -8]} turn={-40} size={0.7} />,
      ]}
      {mood === "shocked" && <path d="M0-20l14 3L4 6l-5-1zM-1 10a4 4 0 1 0 1 0" fill="#ff5a4d" />}
      {mood === "won" && [
        <Sparkle key="large" at={[0, -6]} size={1.3} />,
        <Sparkle key="small" at={[13, 16]} size={0.7} />,
      ]}
    </At>
  );
}
