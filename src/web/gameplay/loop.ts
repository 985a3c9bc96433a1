import { type Dispose, disposeAll } from "../browser/events.ts";
import { type FrameTime, stopClock, takeTicks } from "./clock.ts";
import { type GameView, holdStill, isAtRest, present, stepView } from "./game-view.ts";

/**
 * The one place where time enters a game, whether it is played, replayed or watched. It asks for frames only while
 * the game is running. `beforeFrame` may stop or pause it.
 */
export function runLoop(view: GameView, beforeFrame?: (now: FrameTime) => void): Dispose {
  const { clock, status, speed } = view;
  const isRunning = () => status.peek() === "running";
  let request = 0;

  function onFrame(frame: number): void {
    request = requestAnimationFrame(onFrame);
    const now = { frame, wall: Date.now() };
    beforeFrame?.(now);
    if (!isRunning()) return;
    for (let ticks = takeTicks(clock, now, speed.peek()); ticks > 0 && isRunning(); ticks--) stepView(view);
    present(view);
    if (isAtRest(view)) status.value = "stopped";
  }

  function stop(): void {
    cancelAnimationFrame(request);
    stopClock(clock);
  }

  return disposeAll(
    status.subscribe(() => {
      stop();
      if (isRunning()) request = requestAnimationFrame(onFrame);
      else holdStill(view);
    }),
    stop,
  );
}
