// The common kinds of pad to which a browser gives no standard mapping.

import { PAD } from "../storage/bindings.ts";

export interface PadLayout {
  /** The standard number of each of the pad's own buttons, from the first. */
  readonly buttons: readonly number[];
  /** The axes of a D-pad that is reported as two of them. */
  readonly dPadAxes?: readonly [number, number];
  /** The axes that rest at -1. Each may read 0 until it is first pulled. */
  readonly triggers?: readonly number[];
}

/** Added to the number of a button that has no standard place, so that it is not taken for the D-pad. */
const EXTRA = 100;
const inOrder = (count: number) => Array.from({ length: count }, (_, number) => number);

export function layoutOfPad({ mapping, axes, buttons, id }: Gamepad): PadLayout {
  if (mapping === "standard") return { buttons: inOrder(buttons.length) };
  // An Xbox pad through Linux's own driver.
  if (axes.length === 8 && buttons.length === 11)
    return { buttons: [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11], dPadAxes: [6, 7], triggers: [2, 5] };
  // An Xbox or 8BitDo pad over Bluetooth, which leaves gaps in its numbers.
  const bluetooth = /\b(0?45e|2dc8)\b/i.test(id) && buttons.length >= 15 && axes.length >= 8;
  const first = bluetooth ? [0, 1, EXTRA + 2, 2, 3, EXTRA + 5, 4, 5, 6, 7, 8, 9, 16, 10, 11] : inOrder(12);
  if (axes.length === 8) return { buttons: first, dPadAxes: [6, 7] };
  // With no D-pad among its axes, it may well have one in the standard place.
  return { buttons: axes.length > HAT_AXIS ? first : inOrder(buttons.length) };
}

export function codeOfButton({ buttons }: PadLayout, number: number): string {
  return `Button${buttons[number] ?? EXTRA + number}`;
}

/** The pad's own number for a button that has no standard place. */
export function ownNumberOf(button: number): number {
  return button % EXTRA;
}

/** Where browsers put a hat switch: a D-pad that is one axis, with eight steps from -1 to 1 and a rest beyond them. */
export const HAT_AXIS = 9;

const { up, right, down, left } = PAD;
const HAT_STEPS = [[up], [up, right], [right], [right, down], [down], [down, left], [left], [left, up]];

export function codesOfHat(value: number): readonly string[] {
  const step = 3.5 * (value + 1);
  // Until it is first moved, a hat may read 0, which is between two steps.
  return (Math.abs(step - Math.round(step)) < 0.2 && HAT_STEPS[Math.round(step)]) || [];
}
