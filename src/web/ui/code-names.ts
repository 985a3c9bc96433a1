import { letterOn } from "../input/key-letters.ts";
import { ownNumberOf } from "../input/pad-layouts.ts";
import { padName } from "../input/pads.ts";
import { messages } from "./language/current.ts";

/** What each maker prints on the buttons of the standard mapping, from 0. */
const XBOX = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS"];
const NINTENDO = ["B", "A", "Y", "X", "L", "R", "ZL", "ZR", "−", "+", "LS", "RS"];
const SONY = [
  "cross",
  "circle",
  "square",
  "triangle",
  "L1",
  "R1",
  "L2",
  "R2",
  "Share",
  "Options",
  "L3",
  "R3",
];
const DIRECTIONS = ["padUp", "padDown", "padLeft", "padRight"];

function printedOn(button: number): string {
  // The numbers are the makers' own on USB. Firefox drops their leading zero, and Safari gives only the name.
  const isSony = /\b0?54c\b|dualsense|dualshock|playstation/i.test(padName.value);
  const isNintendo = /\b0?57e\b|pro controller|joy-con|nintendo/i.test(padName.value);
  const maker = isSony ? SONY : isNintendo ? NINTENDO : XBOX;
  return [...maker, ...DIRECTIONS][button] ?? String(ownNumberOf(button));
}

/** What is on the player's own key or button: its letters, or the name of its sign. */
export function signOn(code: string): string {
  if (code.startsWith("Button")) return printedOn(Number(code.replace("Button", "")));
  if (code.startsWith("Axis")) return messages.value.axis(code.replace("Axis", "").replace("-", "−"));
  return code in messages.value.keys ? code : letterOn(code);
}

/** The name of a key or a button, in the player's language. */
export function nameOfCode(code: string): string {
  const names: Record<string, string> = messages.value.keys;
  return names[signOn(code)] ?? signOn(code);
}
