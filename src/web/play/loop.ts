import { restartProgress } from "../input/controls.ts";
import { listen, type Undo, undoAll } from "../listen.ts";
import { isFinished } from "../render/scene.ts";
import { hasSlept, takeTicks } from "./clock.ts";
import { type Play, pause, playTick } from "./play.ts";

/** The one place where time enters the game. It asks for no more frames once the game has finished. */
export function runLoop(play: Play, restart: () => void): Undo {
  let request = requestAnimationFrame(onFrame);

  function onFrame(frame: number): void {
    const now = { frame, wall: Date.now() };
    if (hasSlept(play.clock, now)) pause(play);
    if (play.paused.peek()) return;
    for (let ticks = takeTicks(play.clock, now); ticks > 0; ticks--) playTick(play);
    play.frames.value++;
    if (restartProgress(play.controls) === 1) restart();
    else if (!isFinished(play.scene)) request = requestAnimationFrame(onFrame);
  }

  return undoAll(
    () => cancelAnimationFrame(request),
    listen("blur", () => pause(play)),
    listen("visibilitychange", () => {
      if (document.hidden || document.visibilityState === "hidden") pause(play);
    }),
  );
}
