import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { FrameTime } from "./clock.ts";
import { hasSlept } from "./clock.ts";
import type { GameView } from "./game-view.ts";
import { pause } from "./game-view.ts";

/** With no gravity a game would wait for ever, and outgrow the limit of its replay. */
const LONGEST_IDLE = 600 * TICKS_PER_SECOND;

/** For the loop's `beforeFrame`: pauses after the machine has slept, and when nobody has played for a long time. */
export function pauseWhenAway(view: GameView): (now: FrameTime) => void {
  let resumedAt = 0;
  return (now) => {
    const { ticks, lastAt } = view.runner.recorder;
    if (view.clock.last === null) resumedAt = ticks;
    const isIdle =
      view.setup.rules.timings.lock === null && ticks - Math.max(lastAt, resumedAt) >= LONGEST_IDLE;
    if (isIdle || hasSlept(view.clock, now)) pause(view);
  };
}
