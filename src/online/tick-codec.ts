// Ticks as text: a letter for each input, and a full stop to end each tick. `l.r..` is three ticks.

import type { Input } from "../engine/game.ts";

export type Ticks = readonly (readonly Input[])[];

const LETTERS: Record<Input, string> = {
  left: "l",
  right: "r",
  cycleUp: "u",
  cycleDown: "d",
  softDrop: "s",
  hardDrop: "h",
  attack: "a",
};
const INPUTS = new Map(Object.entries(LETTERS).map(([input, letter]) => [letter, input as Input]));
const NONE: readonly Input[] = [];

export function encodeTicks(ticks: Ticks): string {
  return ticks.map((inputs) => `${inputs.map((input) => LETTERS[input]).join("")}.`).join("");
}

/** Null if the text is not whole ticks. */
export function decodeTicks(text: string): Ticks | null {
  if (/[^lrudsha.]|[^.]$/.test(text)) return null;
  return text
    .split(".")
    .slice(0, -1)
    .map((letters) => (letters === "" ? NONE : [...letters].flatMap((letter) => INPUTS.get(letter) ?? [])));
}
