import type { Input } from "../../engine/game.ts";

export type Action = Input | "restart";
type Sideways = "left" | "right";

// In ticks.
const REPEAT_DELAY = 10;
const REPEAT_EVERY = 2;
const RESTART_HOLD = 36;

/** Turns presses and releases, whenever they come, into each tick's inputs. It counts ticks, never time. */
export interface Controls {
  /** Presses since the last tick, in the order made. */
  presses: Input[];
  /** The sideways keys that are down. The last is the newest, and the one that repeats. */
  sideways: Sideways[];
  ticksToRepeat: number;
  /** True between pieces, so that a key held then moves the next piece on its first tick. */
  moveIsOwed: boolean;
  softDropIsHeld: boolean;
  /** Null while the key is up. */
  restartHeldFor: number | null;
}

export function createControls(): Controls {
  return {
    presses: [],
    sideways: [],
    ticksToRepeat: 0,
    moveIsOwed: false,
    softDropIsHeld: false,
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
  if (action === controls.sideways.at(-1)) controls.ticksToRepeat = REPEAT_DELAY;
  controls.sideways = controls.sideways.filter((key) => key !== action);
}

export function releaseAll(controls: Controls): void {
  Object.assign(controls, createControls());
}

/** A held soft drop is spent with its piece, so the next is not dropped by the old press. */
export function pieceLocked(controls: Controls): void {
  controls.softDropIsHeld = false;
}

/** Call once for each tick, with or without a falling piece. */
export function takeInputs(controls: Controls, pieceIsFalling: boolean): Input[] {
  const inputs = controls.presses.splice(0);
  const held = controls.sideways.at(-1);
  if (inputs.some(isSideways)) {
    controls.ticksToRepeat = REPEAT_DELAY;
  } else if (held) {
    controls.ticksToRepeat--;
    if (pieceIsFalling && (controls.ticksToRepeat <= 0 || controls.moveIsOwed)) {
      // The held key went down before this tick's presses, so it acts before them.
      inputs.unshift(held);
      controls.ticksToRepeat = Math.max(controls.ticksToRepeat, REPEAT_EVERY);
    }
  }
  controls.moveIsOwed = !pieceIsFalling;
  if (controls.softDropIsHeld && !inputs.includes("softDrop")) inputs.push("softDrop");
  if (controls.restartHeldFor !== null) controls.restartHeldFor++;
  return pieceIsFalling ? inputs : [];
}

/** From 0 to 1, where the game restarts. */
export function restartProgress({ restartHeldFor }: Controls): number {
  return Math.min((restartHeldFor ?? 0) / RESTART_HOLD, 1);
}

export function isSideways(action: string | undefined): action is Sideways {
  return action === "left" || action === "right";
}
