// What every host is drawn with. A portrait runs from -100 to 100 across and from 0 to 200 down, lit from the top left.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export const INK = "#24122e";
export const WHITE = "#fffaf0";

export type Point = readonly [x: number, y: number];
/** A surface's colour in the light, and in the shade. */
export type Paint = readonly [lit: string, shaded: string];

export const GOLD: Paint = ["#ffd75e", "#d9922b"];

interface Parent {
  readonly children?: ComponentChildren;
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

/** A dark outline with a pale one round it, so that the figure stands out on a bright scene and on a dark one. */
export function Figure({ children }: Parent) {
  const id = useId();
  return (
    <svg aria-hidden="true" viewBox="-104 -4 208 208" stroke-linecap="round" stroke-linejoin="round">
      <use href={`#${id}`} stroke={WHITE} stroke-width="9" style={{ "--outline": "12px" }} />
      <g stroke={INK} stroke-width="3" style={{ "--outline": "6px" }}>
        <g id={id}>{children}</g>
      </g>
    </svg>
  );
}

export function At({
  at,
  turn = 0,
  size = 1,
  children,
}: Parent & { readonly at: Point; readonly turn?: number; readonly size?: number | Point }) {
  return <g transform={`translate(${at}) rotate(${turn}) scale(${size})`}>{children}</g>;
}

/** Its children as they are, and mirrored. */
export function Both({ children }: Parent) {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** An outlined shape, with a crescent of shade that is `depth` wide. Its children are painted on it. */
export function Solid({
  d,
  paint: [lit, shaded],
  depth = 4,
  children,
}: Parent & { readonly d: string; readonly paint: Paint; readonly depth?: number }) {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <path d={d} />
      </clipPath>
      <g clip-path={`url(#${id})`} stroke="none">
        <path d={d} fill={shaded} />
        <path d={d} fill={lit} transform={`translate(${-depth} ${-0.8 * depth})`} />
        {children}
      </g>
      <path d={d} fill="none" />
    </>
  );
}

export function Patch({ d, fill }: { readonly d: string; readonly fill: string }) {
  return <path d={d} fill={fill} stroke="none" />;
}

interface LineProps {
  readonly d: string;
  readonly colour?: string;
  readonly width?: number;
}

export function Line({ d, colour = INK, width = 2.5 }: LineProps) {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} />;
}

/** A thick line with an outline. */
export function Tube({ d, colour, width }: Required<LineProps>) {
  return (
    <>
      <path d={d} fill="none" style={{ strokeWidth: `calc(${width}px + var(--outline))` }} />
      <Line d={d} colour={colour} width={width} />
    </>
  );
}

/** How far down a portrait its hips are. */
const HIP = 172;
const OPEN_HAND = "M-6 6L-15-3q0-6 7-2l-2-10q3-6 7 0l1 4v-8q5-4 7 1v8l4-6q6-1 4 5L9 3Q4 11-6 6z";

export type ArmPose = readonly [elbowX: number, elbowY: number, handX: number, handY: number];

interface ArmProps extends Parent {
  readonly from: Point;
  readonly pose: ArmPose;
  readonly sleeve: string;
  readonly skin: Paint;
}

/** The hand closes on its children, or to rest on a hip. */
export function Arm({ from, pose: [elbowX, elbowY, x, y], sleeve, skin, children }: ArmProps) {
  const turn = 90 + (Math.atan2(y - elbowY, x - elbowX) * 180) / Math.PI;
  const isClosed = children !== undefined || y > HIP;
  return (
    <>
      <Tube d={`M${from}Q${elbowX} ${elbowY} ${x} ${y}`} colour={sleeve} width={9} />
      <At at={[x, y]}>{children}</At>
      <At at={[x, y]} turn={turn} size={[x < 0 ? -1 : 1, 1]}>
        <Solid d={isClosed ? oval(0, 0, 10, 9) : OPEN_HAND} paint={skin} depth={2}>
          {isClosed && <Line d="M-3-9v6M3-9v6" width={1.8} />}
        </Solid>
      </At>
    </>
  );
}
