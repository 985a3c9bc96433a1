import { type Bindings, CODES_A_COMMAND, PAD, WAY_OUT } from "./bindings.ts";

/** Bindings for any set of commands. */
export type AnyBindings = Bindings<string>;

/** One of a command's places for a key or a button. */
export interface Slot {
  readonly command: string;
  readonly index: number;
}

/** What came of asking for a code that `other` may have had. */
export type Rebinding =
  | { readonly kind: "bound"; readonly bindings: AnyBindings }
  | { readonly kind: "taken" | "swapped"; readonly bindings: AnyBindings; readonly other: string }
  | { readonly kind: "needed"; readonly other: string }
  | { readonly kind: "reserved" };

/** The browser's and the system's own keys, and those that report no place or no release. */
const NOT_OURS = /^(Tab|CapsLock|ContextMenu|Unidentified|F\d+|(Control|Alt|Meta)(Left|Right)|)$/;

/** These commands need no key: each has a button on the screen, but for one that few players use. */
const CAN_GO_WITHOUT = ["mute", "undo", "redo", "hint", "lens", "attack", "describe"];

function canBind(command: string, code: string): boolean {
  if (Object.values(WAY_OUT).includes(code)) return command === "pause";
  return !NOT_OURS.test(code) && code !== PAD.stickUp;
}

function isEnough(command: string, codes: readonly string[]): boolean {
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

/** Playable bindings stay playable: a command that loses its only code gets the slot's old one in exchange. */
export function rebind(bindings: AnyBindings, { command, index }: Slot, code: string): Rebinding {
  if (!canBind(command, code)) return { kind: "reserved" };
  const own = bindings[command] ?? [];
  const [other, theirs = []] = Object.entries(bindings).find(([, codes]) => codes.includes(code)) ?? [];
  if (other === command) return { kind: "bound", bindings };
  const bound = { ...bindings, [command]: own.toSpliced(index, 1, code) };
  if (other === undefined) return { kind: "bound", bindings: bound };

  const left = theirs.filter((known) => known !== code);
  const old = own[index];
  if (left.length === 0 && old !== undefined && canBind(other, old)) {
    return { kind: "swapped", other, bindings: { ...bound, [other]: [old] } };
  }
  return isEnough(other, left)
    ? { kind: "taken", other, bindings: { ...bound, [other]: left } }
    : { kind: "needed", other };
}

/** Null where the slot is empty, or its command cannot do without it. */
export function unbind(bindings: AnyBindings, { command, index }: Slot): AnyBindings | null {
  const own = bindings[command] ?? [];
  const left = own.toSpliced(index, 1);
  return left.length < own.length && isEnough(command, left) ? { ...bindings, [command]: left } : null;
}
