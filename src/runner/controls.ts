import type { Input } from "../engine/game.ts";

export type Action = Input | "restart";
type Sideways = "left" | "right";

/** A held sideways key moves once, waits for the delay, and then repeats. Both are in ticks. */
export interface Repeat {
  readonly repeatDelay: number;
  readonly repeatEvery: number;
}

export const STANDARD_REPEAT: Repeat = { repeatDelay: 10, repeatEvery: 2 };

// In ticks.
const RESTART_HOLD = 36;
const SOFT_DROP_OF_A_ROW = 2;

/** Turns presses and releases, whenever they come, into each tick's inputs. It counts ticks, never time. */
export interface Controls {
  repeat: Repeat;
  /** Presses since the last tick, in the order made. */
  presses: Input[];
  /** The sideways keys that are down. The last is the newest, and the one that repeats. */
  sideways: Sideways[];
  ticksToRepeat: number;
  /** True between pieces, so that a key held then moves the next piece on its first tick. */
  moveIsOwed: boolean;
  softDropIsHeld: boolean;
  /** Ticks of soft drop that a finger has dragged for, and the piece has yet to get. */
  softDropsOwed: number;
  /** Null while the key is up. */
  restartHeldFor: number | null;
}

export function createControls(repeat = STANDARD_REPEAT): Controls {
  return {
    repeat,
    presses: [],
    sideways: [],
    ticksToRepeat: 0,
    moveIsOwed: false,
    softDropIsHeld: false,
    softDropsOwed: 0,
    restartHeldFor: null,
  };
}

export function press(controls: Controls, action: Action): void {
  if (action === "restart") {
    controls.restartHeldFor = 0;
    return;
  }
  controls.presses.push(action);
  if (action === "softDrop") controls.softDropIsHeld = true;
  if (isSideways(action)) controls.sideways = [...controls.sideways.filter((key) => key !== action), action];
}

export function release(controls: Controls, action: Action): void {
  if (action === "restart") controls.restartHeldFor = null;
  if (action === "softDrop") controls.softDropIsHeld = false;
  // An older key that is still down waits again, so that a tap the other way is not undone at once.
  if (action === controls.sideways.at(-1)) controls.ticksToRepeat = controls.repeat.repeatDelay;
  controls.sideways = controls.sideways.filter((key) => key !== action);
}

/** Acts once, and holds nothing. */
export function tap(controls: Controls, input: Input): void {
  controls.presses.push(input);
}

/** The piece follows a finger down by one row. */
export function dragDown(controls: Controls): void {
  controls.softDropsOwed += SOFT_DROP_OF_A_ROW;
}

export function releaseAll(controls: Controls): void {
  Object.assign(controls, createControls(controls.repeat));
}

/** A held soft drop ends with its piece, so that an old press does not drop the next. A new press still counts. */
export function pieceLocked(controls: Controls): void {
  controls.softDropIsHeld &&= controls.presses.includes("softDrop");
}

/** Call once for each tick, with or without a falling piece. */
export function takeInputs(controls: Controls, pieceIsFalling: boolean): Input[] {
  const inputs = controls.presses.splice(0);
  const held = controls.sideways.at(-1);
  if (inputs.some(isSideways)) {
    controls.ticksToRepeat = controls.repeat.repeatDelay;
  } else if (held) {
    controls.ticksToRepeat--;
    if (pieceIsFalling && (controls.ticksToRepeat <= 0 || controls.moveIsOwed)) {
      // The held key went down before this tick's presses, so it acts before them.
      inputs.unshift(held);
      controls.ticksToRepeat = Math.max(controls.ticksToRepeat, controls.repeat.repeatEvery);
    }
  }
  controls.moveIsOwed = !pieceIsFalling;
  const dropsSoftly = controls.softDropIsHeld || controls.softDropsOwed > 0;
  if (dropsSoftly && !inputs.includes("softDrop")) inputs.push("softDrop");
  controls.softDropsOwed = pieceIsFalling ? Math.max(controls.softDropsOwed - 1, 0) : 0;
  if (controls.restartHeldFor !== null) controls.restartHeldFor++;
  return pieceIsFalling ? inputs : inputs.filter((input) => input === "attack");
}

/** How long the restart key has been held, from 0 to 1. At 1 the game restarts. */
export function restartProgress({ restartHeldFor }: Controls): number {
  return Math.min((restartHeldFor ?? 0) / RESTART_HOLD, 1);
}

export function isSideways(action: string | undefined): action is Sideways {
  return action === "left" || action === "right";
}
