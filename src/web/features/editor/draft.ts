// The puzzle in the editor is one of those on the shelf, and each edit saves it there.

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { Game } from "../../../engine/game.ts";
import type { Position } from "../../../engine/resolve.ts";
import { makePosition, parsePosition } from "../../../formats/position.ts";
import { addToShelf, ownPuzzle, savePuzzle } from "../../storage/shelf.ts";
import { loadForTab, saveForTab } from "../../storage/stored.ts";
import { address, goTo, setParams } from "../../ui/router/router.ts";
import { BLANK, positionOf } from "./edits.ts";

/** How many edits a reload leaves to undo. */
const UNDO_KEPT = 100;

/** Earlier and undone texts, the latest of each last. They belong to this tab. */
const Edits = v.object({ past: v.array(v.string()), undone: v.array(v.string()) });
type Edits = v.InferOutput<typeof Edits>;

const editsById = signal<Readonly<Record<string, Edits>>>({});

const id = computed(() => address.value.puzzle ?? "");
const text = computed(() => ownPuzzle(id.value)?.text ?? makePosition(BLANK));

/** A new puzzle is blank, and goes on the shelf with its first edit. */
export const draft = computed(() => parsePosition(text.value));

export const edits = computed(
  (): Edits =>
    editsById.value[id.value] ?? loadForTab(`edits.${id.value}`, Edits) ?? { past: [], undone: [] },
);

function change(to: string, { past, undone }: Edits): void {
  batch(() => {
    editsById.value = { ...editsById.value, [id.value]: { past, undone } };
    savePuzzle(id.value, to);
  });
  saveForTab(`edits.${id.value}`, { past: past.slice(-UNDO_KEPT), undone: undone.slice(-UNDO_KEPT) });
}

/** With `isSameStroke`, one undo takes this back together with the edit before it. */
export function edit(position: Position, isSameStroke = false): void {
  const { past } = edits.value;
  const to = makePosition(position);
  if (to !== text.value) change(to, { past: isSameStroke ? past : [...past, text.value], undone: [] });
}

export function undoEdit(): void {
  const { past, undone } = edits.value;
  const before = past.at(-1);
  if (before) change(before, { past: past.slice(0, -1), undone: [...undone, text.value] });
}

export function redoEdit(): void {
  const { past, undone } = edits.value;
  const after = undone.at(-1);
  if (after) change(after, { past: [...past, text.value], undone: undone.slice(0, -1) });
}

/** Puts the position on the shelf, and opens it in place of the draft, which stays as it is. */
export function openAsNew(position: Position): void {
  setParams({ puzzle: addToShelf(makePosition(position)) });
}

/** Puts the game's well on the shelf, and opens it. */
export function openInEditor(game: Game, title: string | null): void {
  goTo({ screen: "editor", puzzle: addToShelf(makePosition(positionOf(game, title))) });
}
