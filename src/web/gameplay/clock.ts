import { TICKS_PER_SECOND } from "../../engine/rules.ts";

/** A stall longer than this many ticks is lost, not made up for: nobody could play through the burst. */
const MAX_TICKS_A_FRAME = 6;
const SLEEP_MS = 2000;

/** A frame's two times, in ms. Some systems stop `frame` while they sleep; none stops `wall`. */
export interface FrameTime {
  readonly frame: number;
  readonly wall: number;
}

/** Turns frames, at any rate, into ticks at 60 a second. */
export interface Clock {
  /** Null while it is stopped. */
  last: FrameTime | null;
  /** How far it is from the last tick to the next, from 0 to 1. */
  fraction: number;
}

export function createClock(): Clock {
  // Starting between two ticks keeps a 60 Hz screen's jitter from giving frames of none and then two.
  return { last: null, fraction: 0.5 };
}

export function stopClock(clock: Clock): void {
  clock.last = null;
}

export function hasSlept({ last }: Clock, now: FrameTime): boolean {
  return last !== null && Math.max(now.frame - last.frame, now.wall - last.wall) > SLEEP_MS;
}

export function takeTicks(clock: Clock, now: FrameTime, speed = 1): number {
  const elapsed = clock.last === null ? 0 : Math.max(now.frame - clock.last.frame, 0);
  const due = clock.fraction + (speed * elapsed * TICKS_PER_SECOND) / 1000;
  clock.last = now;
  clock.fraction = due % 1;
  return Math.min(Math.floor(due), Math.ceil(speed * MAX_TICKS_A_FRAME));
}
