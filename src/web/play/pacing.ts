// Once a frame has missed its deadline, Chromium shows every later one a frame late, and composites it while the next
// one's script runs. It catches up only across a frame in which the page changes nothing. So the page gives it one.

/** Frames that must come on time first, so that a machine which is always late loses no more of them. */
const STEADY_FRAMES = 12;

/** A machine that is often late would stutter if it caught up each time. */
const MS_BETWEEN_RESTS = 1000;

/** At a lower rate, the frame after a rest could not make up all of its ticks. */
const LONGEST_GAP_MS = 40;

// As shares of the time between the two frames before.
const LATE_FRAME = 1.5;
const LATE_SCRIPT = 0.5;

/** Times are in milliseconds. */
export interface Pacing {
  lastFrame: number | null;
  gap: number;
  /** Null while the display is thought to be keeping up. */
  framesToRest: number | null;
  restedAt: number;
}

/** The page's first frames are its slowest, so it starts as if behind. */
export function createPacing(): Pacing {
  return { lastFrame: null, gap: Infinity, framesToRest: STEADY_FRAMES, restedAt: -Infinity };
}

/** The page has one display, whichever loop is drawing on it. */
export const displayPacing = createPacing();

/** Call also for a change that is slow to paint, which no script can see. */
export function fallBehind(pacing: Pacing): void {
  pacing.framesToRest = STEADY_FRAMES;
}

/** Call at the start of each frame. If true, do nothing in it: the next one takes its ticks. */
export function takeRest(pacing: Pacing, frame: number, isSteering = false): boolean {
  const gap = frame - (pacing.lastFrame ?? -Infinity);
  if (gap > LATE_FRAME * pacing.gap) fallBehind(pacing);
  pacing.lastFrame = frame;
  pacing.gap = gap;
  if (pacing.framesToRest === null || --pacing.framesToRest >= 0) return false;
  if (isSteering || gap > LONGEST_GAP_MS || frame - pacing.restedAt < MS_BETWEEN_RESTS) return false;
  pacing.framesToRest = null;
  pacing.restedAt = frame;
  return true;
}

/** Call at the end of each frame's script. */
export function finishFrame(pacing: Pacing, now: number): void {
  if (now - (pacing.lastFrame ?? now) > LATE_SCRIPT * pacing.gap) fallBehind(pacing);
}
