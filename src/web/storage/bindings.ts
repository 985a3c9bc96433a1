import type { Input } from "../../engine/game.ts";

export const PLAYING = [
  "left",
  "right",
  "cycleUp",
  "cycleDown",
  "softDrop",
  "hardDrop",
  "attack",
] as const satisfies Input[];

export const COMMANDS = [
  ...PLAYING,
  "pause",
  "restart",
  "mute",
  "undo",
  "redo",
  "hint",
  "lens",
  "describe",
] as const;
export type Command = (typeof COMMANDS)[number];

export type Device = "keyboard" | "pad";

/**
 * A key's code is its `KeyboardEvent.code`, which names its place and not its letter. A pad's button is
 * `Button` and its number in the standard mapping.
 */
export type Bindings<Name extends string = Command> = Readonly<Record<Name, readonly string[]>>;

/** The sets of bindings in the settings. */
export type Keymap = Device | "halves" | "secondPad";

export function deviceOfKeymap(keymap: Keymap): Device {
  return keymap === "keyboard" || keymap === "halves" ? "keyboard" : "pad";
}

export const CODES_A_COMMAND = 2;

const STANDARD_KEYS: Bindings = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  cycleUp: ["ArrowUp", "Space"],
  cycleDown: ["KeyZ"],
  softDrop: ["ArrowDown"],
  hardDrop: ["Enter"],
  attack: ["KeyX"],
  pause: ["Escape"],
  restart: ["KeyR"],
  mute: ["KeyM"],
  undo: ["KeyU"],
  redo: ["KeyY"],
  hint: ["KeyH"],
  lens: ["KeyL"],
  describe: ["KeyB"],
};

export const KEY_PRESETS = {
  standard: STANDARD_KEYS,
  modern: { ...STANDARD_KEYS, cycleUp: ["ArrowUp"], hardDrop: ["Space", "Enter"] },
} satisfies Record<string, Bindings>;

/** Two players at one keyboard. They are one set, so that neither can take a key of the other's unawares. */
/** Two people can share the keyboard. The first has its right half. */
export const HALVES = [0, 1] as const;

export const STANDARD_HALVES: Bindings<`${(typeof HALVES)[number]}.${Input}`> = {
  "0.left": ["ArrowLeft"],
  "0.right": ["ArrowRight"],
  "0.cycleUp": ["ArrowUp"],
  "0.cycleDown": ["Comma"],
  "0.softDrop": ["ArrowDown"],
  "0.hardDrop": ["Enter"],
  "0.attack": ["Period"],
  "1.left": ["KeyA"],
  "1.right": ["KeyD"],
  "1.cycleUp": ["KeyW"],
  "1.cycleDown": ["KeyQ"],
  "1.softDrop": ["KeyS"],
  "1.hardDrop": ["Space"],
  "1.attack": ["KeyE"],
};

export const PAD = {
  south: "Button0",
  east: "Button1",
  west: "Button2",
  north: "Button3",
  leftBumper: "Button4",
  rightBumper: "Button5",
  leftTrigger: "Button6",
  rightTrigger: "Button7",
  select: "Button8",
  start: "Button9",
  up: "Button12",
  down: "Button13",
  left: "Button14",
  right: "Button15",
  /** The stick stands in for the other three directions. Upward it only works menus, so a slip drops nothing. */
  stickUp: "StickUp",
};

export const PLAYING_BUTTONS: Bindings<Input> = {
  left: [PAD.left],
  right: [PAD.right],
  cycleUp: [PAD.south],
  cycleDown: [PAD.east],
  softDrop: [PAD.down],
  hardDrop: [PAD.up, PAD.north],
  attack: [PAD.west],
};

export const STANDARD_BUTTONS: Bindings = {
  ...PLAYING_BUTTONS,
  pause: [PAD.start],
  restart: [PAD.select],
  mute: [],
  undo: [PAD.leftBumper],
  redo: [PAD.rightBumper],
  hint: [PAD.leftTrigger],
  lens: [PAD.rightTrigger],
  describe: [],
};

/** These pause whatever the bindings say, so there is always a way to the menu. */
export const WAY_OUT: Record<Device, string> = { keyboard: "Escape", pad: PAD.start };

export function commandOf(bindings: Bindings, code: string): Command | undefined {
  if (Object.values(WAY_OUT).includes(code)) return "pause";
  return COMMANDS.find((command) => bindings[command].includes(code));
}

export function sameBindings(one: Bindings, other: Bindings): boolean {
  return COMMANDS.every((command) => one[command].join() === other[command].join());
}

/** Bindings for any set of commands. */
export type AnyBindings = Bindings<string>;

/** The browser's and the system's own keys, and those that report no place or no release. */
const NOT_OURS = /^(Tab|CapsLock|ContextMenu|Unidentified|F\d+|(Control|Alt|Meta)(Left|Right)|)$/;

/** These commands need no key: each has a button on the screen, but for one that few players use. */
const CAN_GO_WITHOUT = ["mute", "undo", "redo", "hint", "lens", "attack", "describe"];

export function canBind(command: string, code: string): boolean {
  if (Object.values(WAY_OUT).includes(code)) return command === "pause";
  return !NOT_OURS.test(code) && code !== PAD.stickUp;
}

export function isEnough(command: string, codes: readonly string[]): boolean {
  return codes.length > 0 || CAN_GO_WITHOUT.includes(command);
}

/** Every command has its key, and no key has two commands. */
export function isPlayable(bindings: AnyBindings): boolean {
  const all = Object.values(bindings).flat();
  const isSound = ([command, codes]: [string, readonly string[]]) =>
    isEnough(command, codes) &&
    codes.length <= CODES_A_COMMAND &&
    codes.every((code) => canBind(command, code));
  return new Set(all).size === all.length && Object.entries(bindings).every(isSound);
}

/** A command that the stored bindings are too old to have gets those of its standard codes that are free. */
export function completed<Whole extends AnyBindings>(stored: AnyBindings, standard: Whole): Whole {
  const taken = Object.values(stored).flat();
  const entries = Object.entries(standard).map(([command, codes]) => [
    command,
    stored[command] ?? codes.filter((code) => !taken.includes(code)),
  ]);
  return { ...standard, ...Object.fromEntries(entries) };
}
