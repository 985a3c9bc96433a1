import { signal } from "@preact/signals";
import * as v from "valibot";
import { makePosition, type Position, parsePosition } from "../../engine/position.ts";
import { load, save } from "../storage/stored.ts";
import { BLANK } from "./edits.ts";

const StoredDraft = v.pipe(
  v.object({ version: v.literal(1), text: v.string() }),
  v.transform(({ text }) => parsePosition(text)),
);

interface Draft {
  readonly position: Position;
  /** The latest of each comes last. */
  readonly past: readonly Position[];
  readonly undone: readonly Position[];
}

/** The position in the editor. It outlasts a reload; its undo does not. */
export const draft = signal<Draft>({ position: load("editor", StoredDraft) ?? BLANK, past: [], undone: [] });

function change(next: Draft): void {
  draft.value = next;
  save("editor", { version: 1, text: makePosition(next.position) });
}

/** With `isSameStroke`, one undo takes this back together with the edit before it. */
export function edit(position: Position, isSameStroke = false): void {
  const { position: before, past } = draft.value;
  if (position !== before) change({ position, past: isSameStroke ? past : [...past, before], undone: [] });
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
