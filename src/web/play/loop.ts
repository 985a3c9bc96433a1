import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { isInUse, restartProgress } from "../input/controls.ts";
import { listen, type Undo, undoAll } from "../listen.ts";
import { hasSlept, takeTicks } from "./clock.ts";
import { displayPacing, finishFrame, takeRest } from "./pacing.ts";
import { isDone, type Play, pause, playersOf, playTick } from "./play.ts";

export interface LoopHooks {
  /** Runs before a frame's ticks, for the devices that have to be asked. */
  readonly poll: () => void;
  readonly restart: () => void;
}

/** With no gravity a game would wait for ever, and outgrow the limit of its replay. */
const LONGEST_IDLE = 600 * TICKS_PER_SECOND;

function isLeftAlone({ game, recorder }: Play): boolean {
  return game.rules.timings.lock === null && (recorder.ticks - recorder.lastAt + 1) % LONGEST_IDLE === 0;
}

function playFrame(play: Play, ticks: number): void {
  for (let left = ticks; left > 0; left--) {
    playTick(play);
    if (isLeftAlone(play)) pause(play);
  }
  play.frames.value++;
}

/** The one place where time enters the game. It asks for no more frames once the game has finished. */
export function runLoop(play: Play, { poll, restart }: LoopHooks): Undo {
  let request = requestAnimationFrame(onFrame);

  function onFrame(frame: number): void {
    const now = { frame, wall: Date.now() };
    poll();
    if (hasSlept(play.clock, now)) pause(play);
    if (play.paused.peek()) return;
    const isSteering = playersOf(play).some(({ controls }) => isInUse(controls));
    if (!takeRest(displayPacing, frame, isSteering)) playFrame(play, takeTicks(play.clock, now));
    finishFrame(displayPacing, performance.now());
    if (restartProgress(play.controls) === 1) restart();
    else if (!isDone(play)) request = requestAnimationFrame(onFrame);
  }

  return undoAll(
    () => cancelAnimationFrame(request),
    listen("blur", () => pause(play)),
    listen("visibilitychange", () => {
      if (document.hidden || document.visibilityState === "hidden") pause(play);
    }),
  );
}
