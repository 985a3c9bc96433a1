import type { Signal } from "@preact/signals";
import type { Undo } from "../listen.ts";
import { createClock, takeTicks } from "./clock.ts";
import { displayPacing, finishFrame, takeRest } from "./pacing.ts";
import type { Play } from "./play.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Goes round, from the fastest to the slowest. */
export function changeSpeed(speed: Signal<number>, by: -1 | 1): void {
  speed.value = SPEEDS.at((SPEEDS.indexOf(speed.value) + by) % SPEEDS.length) ?? 1;
}

/** The loop of a game that is only watched. `advance` plays each frame's ticks, and gives the game to draw. */
export function runShow(speed: Signal<number>, advance: (ticks: number) => Play): Undo {
  const clock = createClock();
  let request = requestAnimationFrame(onFrame);

  function onFrame(frame: number): void {
    request = requestAnimationFrame(onFrame);
    if (takeRest(displayPacing, frame)) return;
    const play = advance(takeTicks(clock, { frame, wall: 0 }, speed.peek()));
    play.clock.fraction = clock.fraction;
    play.frames.value++;
    finishFrame(displayPacing, performance.now());
  }

  return () => cancelAnimationFrame(request);
}
