import { type Bindings, CODES_A_COMMAND, COMMANDS, type Command, PAD, WAY_OUT } from "./bindings.ts";

/** One of a command's places for a key or a button. */
export interface Slot {
  readonly command: Command;
  readonly index: number;
}

/** What came of asking for a code that `other` may have had. */
export type Rebinding =
  | { readonly kind: "bound"; readonly bindings: Bindings }
  | { readonly kind: "taken" | "swapped"; readonly bindings: Bindings; readonly other: Command }
  | { readonly kind: "needed"; readonly other: Command }
  | { readonly kind: "reserved" };

/** The browser's and the system's own keys, and those that report no place or no release. */
const NOT_OURS = /^(Tab|CapsLock|ContextMenu|Unidentified|F\d+|(Control|Alt|Meta)(Left|Right)|)$/;

function canBind(command: Command, code: string): boolean {
  if (Object.values(WAY_OUT).includes(code)) return command === "pause";
  return !NOT_OURS.test(code) && code !== PAD.stickUp;
}

function isEnough(command: Command, codes: readonly string[]): boolean {
  return codes.length > 0 || ["mute", "undo", "redo", "hint"].includes(command);
}

/** Every command has its key, and no key has two commands. */
export function isPlayable(bindings: Bindings): boolean {
  const all = COMMANDS.flatMap((command) => bindings[command]);
  const isSound = (command: Command) =>
    isEnough(command, bindings[command]) &&
    bindings[command].length <= CODES_A_COMMAND &&
    bindings[command].every((code) => canBind(command, code));
  return new Set(all).size === all.length && COMMANDS.every(isSound);
}

/** A command that the stored bindings are too old to have gets those of its standard codes that are free. */
export function completed(
  stored: Partial<Record<Command, readonly string[] | undefined>>,
  standard: Bindings,
): Bindings {
  const taken = Object.values(stored).flat();
  const codesOf = (command: Command) =>
    stored[command] ?? standard[command].filter((code) => !taken.includes(code));
  return { ...standard, ...Object.fromEntries(COMMANDS.map((command) => [command, codesOf(command)])) };
}

/** Playable bindings stay playable: a command that loses its only code gets the slot's old one in exchange. */
export function rebind(bindings: Bindings, { command, index }: Slot, code: string): Rebinding {
  if (!canBind(command, code)) return { kind: "reserved" };
  const other = COMMANDS.find((known) => bindings[known].includes(code));
  if (other === command) return { kind: "bound", bindings };
  const bound = { ...bindings, [command]: bindings[command].toSpliced(index, 1, code) };
  if (other === undefined) return { kind: "bound", bindings: bound };

  const left = bindings[other].filter((known) => known !== code);
  if (left.length > 0) return { kind: "taken", other, bindings: { ...bound, [other]: left } };
  const old = bindings[command][index];
  if (old !== undefined && canBind(other, old)) {
    return { kind: "swapped", other, bindings: { ...bound, [other]: [old] } };
  }
  if (isEnough(other, left)) return { kind: "taken", other, bindings: { ...bound, [other]: left } };
  return { kind: "needed", other };
}

/** Null where the slot is empty, or its command cannot do without it. */
export function unbind(bindings: Bindings, { command, index }: Slot): Bindings | null {
  const left = bindings[command].toSpliced(index, 1);
  const canSpare = left.length < bindings[command].length && isEnough(command, left);
  return canSpare ? { ...bindings, [command]: left } : null;
}
