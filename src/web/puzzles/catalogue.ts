import type { Ending } from "../../engine/game.ts";
import { parsePosition } from "../../formats/position.ts";
import type { Summary } from "../../formats/summary.ts";
import { puzzleIdOf } from "../../modes/puzzle-id.ts";
import { positionSetup, type Setup } from "../../modes/setup.ts";
import { VERSUS_LESSONS } from "./versus-lessons.ts";

const FILES = import.meta.glob<string>("../../../puzzles/*/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The folders under puzzles/, but for their numbers. */
export const PACKS = ["lessons", "patio", "fountain", "garden", "gallery", "tower", "palace"] as const;
type Pack = (typeof PACKS)[number] | "versus";

/** In the order of their files. `cycles` is whether its piece has to be cycled. */
const LESSONS = [
  { name: "move", cycles: false },
  { name: "cycle", cycles: true },
  { name: "diagonal", cycles: false },
  { name: "longLines", cycles: false },
  { name: "chainOfTwo", cycles: true },
  { name: "chainOfThree", cycles: true },
  { name: "magic", cycles: false },
  { name: "danger", cycles: true },
] as const;
export interface Lesson {
  readonly name: (typeof LESSONS | typeof VERSUS_LESSONS)[number]["name"];
  readonly cycles: boolean;
}

export interface Entry {
  readonly id: string | null;
  readonly pack: Pack;
  /** Within its pack, from 1. */
  readonly number: number;
  readonly lesson: Lesson | null;
  readonly setup: Setup;
}

let entries: Entry[] | undefined;

/** Every lesson and puzzle, in order. They are read when first wanted. */
export function catalogue(): readonly Entry[] {
  entries ??= PACKS.flatMap((pack) =>
    Object.entries(FILES)
      .filter(([path]) => path.includes(`${pack}/`))
      .map(([, text], index) => {
        const setup = positionSetup(parsePosition(text));
        const lesson = pack === "lessons" ? (LESSONS[index] ?? null) : null;
        return { id: puzzleIdOf(setup.rules), pack, number: index + 1, lesson, setup };
      }),
  );
  return entries;
}

export const VERSUS_ENTRIES = VERSUS_LESSONS.map(
  ({ name, setup }, index): Entry => ({
    id: puzzleIdOf(setup.rules),
    pack: "versus",
    number: index + 1,
    lesson: { name, cycles: false },
    setup,
  }),
);

export function entryWithId(id: string | null): Entry | undefined {
  return id === null ? undefined : [...VERSUS_ENTRIES, ...catalogue()].find((entry) => entry.id === id);
}

export function entryOf({ rules }: Setup): Entry | undefined {
  return entryWithId(puzzleIdOf(rules));
}

export function entryAfter(entry: Entry): Entry | undefined {
  const list = entry.pack === "versus" ? VERSUS_ENTRIES : catalogue();
  return list[list.indexOf(entry) + 1];
}

export function isPassed(ending: Ending | null): boolean {
  return ending === "solved" || ending === "won";
}

/** Progress is worked out from the history, and so goes wherever a backup does. */
export function solvedIn(games: readonly Summary[]): Set<string | null> {
  return new Set(
    games.filter(({ ending, puzzle }) => isPassed(ending) && puzzle).map(({ puzzle }) => puzzle),
  );
}
