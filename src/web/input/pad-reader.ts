import { PAD } from "../storage/bindings.ts";
import { codeOfButton, codesOfHat, HAT_AXIS, layoutOfPad } from "./pad-layouts.ts";

/** The stick's dead zone. Anything less is a worn stick's drift. */
const DEAD_ZONE = 0.5;
/** A bonus for the direction that is held, so that a stick on the edge of it does not chatter. */
const HYSTERESIS = 0.12;

/** The one direction that a stick presses, given the one that it pressed before. */
export function stickCode([x = 0, y = 0]: readonly number[], before: string | undefined): string | undefined {
  const tilts = [
    { code: PAD.left, tilt: -x },
    { code: PAD.right, tilt: x },
    { code: PAD.down, tilt: y },
    { code: PAD.stickUp, tilt: -y },
  ];
  return tilts
    .map(({ code, tilt }) => ({ code, tilt: code === before ? tilt + HYSTERESIS : tilt }))
    .filter(({ tilt }) => tilt >= DEAD_ZONE)
    .sort((one, other) => other.tilt - one.tilt)[0]?.code;
}

/** Gives the codes that are down on one pad, each time that it is called. */
export type PadReader = (pad: Gamepad) => string[];

/** How many readings in a row an axis must be centred for, to show that its rest is there after all. */
const READINGS_TO_SETTLE = 30;
const CENTRED = 0.15;

interface Axis {
  /** The end at which it rests, as a trigger or a pedal does, or 0. That end is never a press. */
  restsAt: number;
  centredFor: number;
  isHat: boolean;
}

/** Returns the axis's value, or 0 while it is on the side where it rests. */
function follow(axis: Axis, value: number): number {
  axis.isHat ||= Math.abs(value) > 1.1;
  axis.centredFor = Math.abs(value) < CENTRED ? axis.centredFor + 1 : 0;
  if (axis.centredFor >= READINGS_TO_SETTLE) axis.restsAt = 0;
  return Math.sign(value) === axis.restsAt ? 0 : value;
}

/** Call when a pad first appears. */
export function createPadReader(first: Gamepad): PadReader {
  const layout = layoutOfPad(first);
  const isStandard = first.mapping === "standard";
  const [dPadX, dPadY] = layout.dPadAxes ?? [];
  const axes = first.axes.map((value, index): Axis => {
    const isAtEnd = Math.abs(value) >= DEAD_ZONE && !(isStandard && index < 2);
    return {
      restsAt: isAtEnd ? Math.sign(value) : 0,
      centredFor: 0,
      isHat: !isStandard && index === HAT_AXIS,
    };
  });
  let stick: string | undefined;

  function codesOfAxis(value: number, index: number): readonly string[] {
    if (index < 2 || Math.abs(value) < DEAD_ZONE) return [];
    if (index === dPadX) return [value < 0 ? PAD.left : PAD.right];
    if (index === dPadY) return [value < 0 ? PAD.up : PAD.down];
    return [`Axis${index}${value < 0 ? "-" : "+"}`];
  }

  function codesDown(pad: Gamepad): string[] {
    const values = axes.map((axis, index) => {
      const value = pad.axes[index] ?? 0;
      return layout.triggers?.includes(index) ? Math.max(value, 0) : follow(axis, value);
    });
    stick = stickCode(values, stick);
    return [
      ...pad.buttons.flatMap(({ pressed }, number) => (pressed ? [codeOfButton(layout, number)] : [])),
      ...axes.flatMap(({ isHat }, index) =>
        isHat ? codesOfHat(pad.axes[index] ?? 0) : codesOfAxis(values[index] ?? 0, index),
      ),
    ];
  }

  // A browser shows a pad only once a button is pressed, and that press is not meant for the game.
  let waking = codesDown(first);
  return (pad) => {
    const codes = codesDown(pad);
    waking = waking.filter((code) => codes.includes(code));
    return [...codes.filter((code) => !waking.includes(code)), ...(stick ? [stick] : [])];
  };
}
