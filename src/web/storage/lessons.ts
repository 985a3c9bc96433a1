// The bundled lessons and puzzles, as the rest of the page knows them. Their positions are fetched when first needed.

import { signal } from "@preact/signals";
import type { Ending } from "../../engine/game.ts";
import type { Move } from "../../engine/piece.ts";
import type { Summary } from "../../formats/summary.ts";
import type { CourseName, Stage } from "../../modes/course.ts";
import type { Setup } from "../../modes/setup.ts";
import type { VERSUS_LESSONS } from "../../modes/versus-lessons.ts";

/** The folders under puzzles/, but for their numbers. */
export const PACKS = ["lessons", "patio", "fountain", "garden", "gallery", "tower", "palace"] as const;

export interface Lesson {
  readonly name:
    | "move"
    | "cycle"
    | "diagonal"
    | "longLines"
    | "chainOfTwo"
    | "chainOfThree"
    | "magic"
    | "danger"
    | (typeof VERSUS_LESSONS)[number]["name"]
    | CourseName;
  /** True if its piece has to be cycled. */
  readonly cycles: boolean;
  /** In the course, each shape is taught three times. */
  readonly stage?: Stage;
  /** The moves that are drawn in outline. */
  readonly outline?: readonly Move[];
}

export interface Entry {
  /** The id of its setup. */
  readonly id: string;
  readonly pack: (typeof PACKS)[number] | "versus" | "course" | "drills";
  /** Within its pack, from 1. */
  readonly number: number;
  readonly lesson: Lesson | null;
  readonly setup: Setup;
  /** In the page's language. */
  name(): string;
}

/** Empty until `gameplay/lesson-catalogue.ts` has been loaded. */
export const entries = signal<readonly Entry[]>([]);

export function entryOf({ id }: Setup): Entry | undefined {
  return entries.value.find((entry) => entry.id === id);
}

/** The packs lead into each other, and the course into its drills. */
export function entryAfter(entry: Entry): Entry | undefined {
  const trackOf = ({ pack }: Entry) =>
    pack === "versus" ? 0 : pack === "course" || pack === "drills" ? 1 : 2;
  const next = entries.value[entries.value.indexOf(entry) + 1];
  return next && trackOf(next) === trackOf(entry) ? next : undefined;
}

export function isPassed(ending: Ending | null): boolean {
  return ending === "solved" || ending === "won";
}

/** Progress is worked out from the history, and so goes wherever a backup does. */
export function solvedIn(games: readonly Summary[]): Set<string> {
  return new Set(games.flatMap(({ ending, puzzle }) => (isPassed(ending) && puzzle ? [puzzle] : [])));
}

/** A try that was left after a piece counts as one. */
export function successesIn(
  games: readonly Summary[],
  { id }: Entry,
): { readonly passed: number; readonly tries: number } {
  const tries = games.filter(({ puzzle, pieces }) => puzzle === id && pieces > 0);
  return { passed: tries.filter(({ ending }) => isPassed(ending)).length, tries: tries.length };
}
