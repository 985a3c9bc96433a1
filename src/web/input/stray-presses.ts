// A press that was meant for the last screen must not land on the new one, so a new screen waits for a gap in them.

import { listen } from "../browser/events.ts";

/** In ms: the gaps that end a double press, the slowest double click on a bin, and the hammering of a lost game. */
const GAPS = { repeat: 350, slowRepeat: 550, any: 600 };
/** In CSS pixels. A second tap this near the first is a repeat of it. */
const SAME_SPOT = 40;

let guard: keyof typeof GAPS | null = null;
let last = { id: "", at: -Infinity };

/** Until there is a gap, ignores a repeat of the last press, or any press. */
export function guardAgainst(presses: keyof typeof GAPS): void {
  if (guard !== "any") guard = presses;
}

/** Call once for each new press. `mayRepeat` is for keys such as Esc, which are pressed twice on purpose. */
export function isStray(id: string, mayRepeat = false): boolean {
  const before = last;
  last = { id, at: performance.now() };
  const isGuarded = guard === "any" || (id === before.id && !mayRepeat);
  if (guard === null || !isGuarded || last.at - before.at >= GAPS[guard]) guard = null;
  return guard !== null;
}

export function watchStrayTaps(): void {
  let spot = { x: -Infinity, y: 0 };
  let swallows = false;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  listen(
    "pointerdown",
    (event) => {
      if (Math.hypot(event.clientX - spot.x, event.clientY - spot.y) > SAME_SPOT)
        spot = { x: event.clientX, y: event.clientY };
      swallows = isStray(`${spot.x},${spot.y}`);
      if (swallows) swallow(event);
    },
    { capture: true },
  );
  // A click with no detail comes from a key or a pad.
  listen("click", (event) => swallows && event.detail > 0 && swallow(event), { capture: true });
}
