import { type AnyBindings, canBind, isEnough } from "./bindings.ts";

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
