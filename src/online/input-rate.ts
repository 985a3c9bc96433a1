import type { Input } from "../engine/game.ts";
import { TICKS_PER_SECOND } from "../engine/rules.ts";

const MAX_A_TICK = 16;
/** The limit on inputs that a held key does not repeat. */
const MAX_PRESSES_A_SECOND = 30;
const REPEATED: readonly Input[] = ["left", "right", "softDrop"];

/** Call for each tick in order. It returns the inputs that are within the limits. */
export type InputLimiter = (tick: number, inputs: readonly Input[]) => readonly Input[];

/** A page drops what is over the limits, so only a changed one is ever refused by the server. */
export function createInputLimiter(): InputLimiter {
  let pressedAt: number[] = [];
  return (tick, inputs) => {
    if (inputs.length === 0) return inputs;
    pressedAt = pressedAt.filter((at) => at > tick - TICKS_PER_SECOND);
    return inputs
      .slice(0, MAX_A_TICK)
      .filter(
        (input) =>
          REPEATED.includes(input) || (pressedAt.length < MAX_PRESSES_A_SECOND && pressedAt.push(tick)),
      );
  };
}
