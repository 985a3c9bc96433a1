import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Position } from "../../engine/resolve.ts";
import { makePosition, parsePosition } from "../../formats/position.ts";
import { load, save } from "../storage/stored.ts";
import { BLANK } from "./edits.ts";

const Text = v.pipe(v.string(), v.transform(parsePosition));

/** The position, and the one that the last well or paste replaced. */
const StoredDraft = v.object({ version: v.literal(1), text: Text, replaced: v.optional(Text) });

interface Draft {
  readonly position: Position;
  /** The latest of each comes last. */
  readonly past: readonly Position[];
  readonly undone: readonly Position[];
}

const stored = load("editor", StoredDraft);

/** The position in the editor. It outlasts a reload, and so does the way back from a `replace`. */
export const draft = signal<Draft>({
  position: stored?.text ?? BLANK,
  past: stored?.replaced ? [stored.replaced] : [],
  undone: [],
});

function change(next: Draft): void {
  draft.value = next;
  save("editor", { version: 1, text: makePosition(next.position) });
}

/** With `isSameStroke`, one undo takes this back together with the edit before it. */
export function edit(position: Position, isSameStroke = false): void {
  const { position: before, past } = draft.value;
  if (position !== before) change({ position, past: isSameStroke ? past : [...past, before], undone: [] });
}

export function replace(position: Position): void {
  save("editor", { version: 1, replaced: makePosition(draft.value.position) });
  edit(position);
}

export function undoEdit(): void {
  const { position, past, undone } = draft.value;
  const before = past.at(-1);
  if (before) change({ position: before, past: past.slice(0, -1), undone: [...undone, position] });
}

export function redoEdit(): void {
  const { position, past, undone } = draft.value;
  const after = undone.at(-1);
  if (after) change({ position: after, past: [...past, position], undone: undone.slice(0, -1) });
}
