// The bundled lessons and puzzles, as the rest of the page knows them. Their positions are fetched when first needed.

import { signal } from "@preact/signals";
import type { Move } from "../../engine/piece.ts";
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
