import { stickCode } from "./stick.ts";

/** Gives the codes that are down on one pad, each time that it is called. */
export type PadReader = (pad: Gamepad) => string[];

function buttonsDown({ buttons }: Gamepad): string[] {
  return buttons.flatMap(({ pressed }, number) => (pressed ? [`Button${number}`] : []));
}

/** Call when a pad first appears. */
export function createPadReader(first: Gamepad): PadReader {
  // A browser shows a pad only once a button is pressed, and that press is not meant for the game.
  let waking = buttonsDown(first);
  // On a device of an unknown kind, these axes may be pedals that rest at one end.
  let hasStick = first.mapping === "standard";
  let stick: string | undefined;
  return (pad) => {
    const buttons = buttonsDown(pad);
    waking = waking.filter((code) => buttons.includes(code));
    stick = stickCode(pad.axes, stick);
    hasStick ||= stick === undefined;
    return [...buttons.filter((code) => !waking.includes(code)), ...(hasStick && stick ? [stick] : [])];
  };
}
