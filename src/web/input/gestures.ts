/** Where a finger was, in CSS pixels, and when, in ms. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

export type Stroke = "left" | "right" | "down" | "tap" | "flickDown" | "flickUp";

/** The share of a cell that makes a step. It is over a half, so a finger that trembles does not shake the piece. */
const STEP_AT = 0.65;
/** A flick often starts with a hook to one side, so a step in its first moments takes nearly a whole cell. */
const EARLY_STEP_AT = 0.95;
const EARLY_MS = 60;
const TAP_SLACK = 16;
const TAP_MS = 500;
/** A flick covers this many pixels, at this many a ms, in its last moments before the finger lifts. */
const FLICK_LENGTH = 36;
const FLICK_SPEED = 0.75;
const FLICK_MS = 120;

/** One finger, from touching to lifting. */
export interface Gesture {
  /** The length of a step, in CSS pixels. */
  readonly cell: number;
  readonly start: Spot;
  /** The point from which the next step is measured. */
  readonly anchor: { x: number; y: number };
  /** The spots of the last `FLICK_MS`, after the one where the finger was before that. */
  trail: Spot[];
  hasMoved: boolean;
}

export function startGesture(start: Spot, cell: number): Gesture {
  return { cell, start, anchor: { x: start.x, y: start.y }, trail: [start], hasMoved: false };
}

/** The steps that a drag has earned. One along either axis forgives the drift along the other. */
export function moveGesture(gesture: Gesture, spot: Spot): Stroke[] {
  return stepTo(gesture, spot, spot.time - gesture.start.time < EARLY_MS ? EARLY_STEP_AT : STEP_AT);
}

function stepTo(gesture: Gesture, spot: Spot, stepAt: number): Stroke[] {
  const { cell, start, anchor, trail } = gesture;
  const before = trail.findLastIndex(({ time }) => time <= spot.time - FLICK_MS);
  gesture.trail = [...trail.slice(Math.max(before, 0)), spot];
  gesture.hasMoved ||= Math.hypot(spot.x - start.x, spot.y - start.y) > TAP_SLACK;

  const [across, down] = [spot.x - anchor.x, spot.y - anchor.y];
  const isSideways = Math.abs(across) >= Math.abs(down);
  const steps = Math.floor(Math.abs(isSideways ? across : down) / cell + 1 - stepAt);
  if (steps === 0) return [];
  gesture.hasMoved = true;
  anchor.x = isSideways ? anchor.x + Math.sign(across) * steps * cell : spot.x;
  anchor.y = isSideways || down < 0 ? spot.y : anchor.y + steps * cell;
  if (isSideways) return Array(steps).fill(across < 0 ? "left" : "right");
  return down > 0 ? Array(steps).fill("down") : [];
}

export function endGesture(gesture: Gesture, spot: Spot): Stroke[] {
  const steps = stepTo(gesture, spot, STEP_AT);
  if (!gesture.hasMoved) return spot.time - gesture.start.time <= TAP_MS ? ["tap"] : [];
  const from = gesture.trail.findLast((earlier) => isFlick(earlier, spot));
  if (from === undefined) return steps;
  return [spot.y > from.y ? "flickDown" : "flickUp"];
}

function isFlick(from: Spot, to: Spot): boolean {
  const ms = Math.min(to.time - from.time, FLICK_MS);
  return Math.abs(to.y - from.y) >= Math.max(FLICK_LENGTH, FLICK_SPEED * ms, Math.abs(to.x - from.x));
}
