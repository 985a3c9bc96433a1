import type { Input } from "../engine/game.ts";
import { ROW } from "../engine/rules.ts";

export type Action = Input | "restart";
type Sideways = "left" | "right";

/** A held sideways key moves once, waits for the delay, and then repeats. Both are in ticks, and 0 is instant. */
export interface Repeat {
  readonly repeatDelay: number;
  readonly repeatEvery: number;
}

export const STANDARD_REPEAT: Repeat = { repeatDelay: 10, repeatEvery: 2 };

// In ticks.
export const RESTART_HOLD = 36;

/** The most presses that are carried to the next piece. */
const MAX_CARRIED = 8;

/** Turns presses and releases, whenever they come, into each tick's inputs. It counts ticks, never time. */
export interface Controls {
  repeat: Repeat;
  /** Presses since the last tick, in the order made. */
  presses: Input[];
  /** Cycles and taps that were made between two pieces, for the next. */
  carried: Input[];
  /** The sideways keys that are down. The last is the newest, and the one that repeats. */
  sideways: Sideways[];
  ticksToRepeat: number;
  /** True between pieces, so that a key held then moves the next piece on its first tick. */
  moveIsOwed: boolean;
  softDropIsHeld: boolean;
  /** How far a finger has dragged down that the piece has yet to follow, in the engine's units. */
  dropOwed: number;
  /** Null while the key is up. */
  restartHeldFor: number | null;
}

export function createControls(repeat = STANDARD_REPEAT): Controls {
  return {
    repeat,
    presses: [],
    carried: [],
    sideways: [],
    ticksToRepeat: 0,
    moveIsOwed: false,
    softDropIsHeld: false,
    dropOwed: 0,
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
  controls.dropOwed += ROW;
}

export function releaseAll(controls: Controls): void {
  Object.assign(controls, createControls(controls.repeat));
}

/** A held soft drop ends with its piece, so that an old press does not drop the next. A new press still counts. */
export function pieceLocked(controls: Controls): void {
  controls.softDropIsHeld &&= controls.presses.includes("softDrop");
}

/** What the controls need to know of their piece. */
export interface Steered {
  /** With `next`, the player's own piece is the next to enter. With `none`, it is the countdown or another's turn. */
  readonly piece: "falling" | "next" | "none";
  readonly softDropSpeed: number;
  /** How many columns the piece can slide that way. */
  room(way: Sideways): number;
}

/** Call once for each tick, with or without a falling piece. */
export function takeInputs(controls: Controls, steered: Steered): Input[] {
  const pressed = controls.presses.splice(0);
  if (controls.restartHeldFor !== null) controls.restartHeldFor++;
  const hasMoved = pressed.some(isSideways);
  if (hasMoved) controls.ticksToRepeat = controls.repeat.repeatDelay;
  else if (controls.sideways.length > 0) controls.ticksToRepeat--;
  if (steered.piece !== "falling") return waitForPiece(controls, pressed, steered);

  const carried = controls.carried.splice(0);
  // The held key went down before this tick's presses, so it acts before them.
  const inputs = [...carried, ...(hasMoved ? [] : repeatHeld(controls, carried, steered)), ...pressed];
  controls.moveIsOwed = false;
  if ((controls.softDropIsHeld || controls.dropOwed > 0) && !inputs.includes("softDrop"))
    inputs.push("softDrop");
  controls.dropOwed = Math.max(controls.dropOwed - steered.softDropSpeed, 0);
  return inputs;
}

/** A drop is never carried: the player has not seen where the next piece would land. */
function waitForPiece(controls: Controls, pressed: readonly Input[], { piece }: Steered): Input[] {
  const kept = pressed.filter((input) => isSideways(input) || input === "cycleUp" || input === "cycleDown");
  controls.carried = piece === "next" ? [...controls.carried, ...kept].slice(-MAX_CARRIED) : [];
  controls.moveIsOwed = true;
  controls.dropOwed = 0;
  return pressed.filter((input) => input === "attack");
}

function repeatHeld(controls: Controls, carried: readonly Input[], steered: Steered): Input[] {
  const held = controls.sideways.at(-1);
  const isDue = controls.ticksToRepeat <= 0;
  if (held === undefined || !(isDue || controls.moveIsOwed)) return [];
  const { repeatEvery } = controls.repeat;
  controls.ticksToRepeat = Math.max(controls.ticksToRepeat, repeatEvery);
  if (isDue && repeatEvery === 0) return Array<Input>(steered.room(held)).fill(held);
  // The held key's own press has been carried, and is this move.
  return carried.includes(held) ? [] : [held];
}

/** How long the restart key has been held, from 0 to 1. At 1 the game restarts. */
export function restartProgress({ restartHeldFor }: Controls): number {
  return Math.min((restartHeldFor ?? 0) / RESTART_HOLD, 1);
}

export function isSideways(action: string | undefined): action is Sideways {
  return action === "left" || action === "right";
}
