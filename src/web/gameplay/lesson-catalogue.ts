// Loading this fills `entries` with every lesson and puzzle.

import { parsePosition } from "../../formats/position.ts";
import { COURSE, DRILLS } from "../../modes/course.ts";
import { positionSetup } from "../../modes/setup.ts";
import { VERSUS_LESSONS } from "../../modes/versus-lessons.ts";
import { type Entry, entries, type Lesson, PACKS } from "../storage/lessons.ts";
import { nameOfEntry } from "../ui/language/lessons.ts";

const FILES = import.meta.glob<string>("../../../puzzles/*/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** In the order of their files. */
const LESSONS: readonly Lesson[] = [
  { name: "move", cycles: false },
  { name: "cycle", cycles: true },
  { name: "diagonal", cycles: false },
  { name: "longLines", cycles: false },
  { name: "chainOfTwo", cycles: true },
  { name: "chainOfThree", cycles: true },
  { name: "magic", cycles: false },
  { name: "danger", cycles: true },
];

function packOf(pack: Entry["pack"], items: readonly Pick<Entry, "setup" | "lesson">[]): Entry[] {
  return items.map((item, index) => {
    const entry = { ...item, id: item.setup.id, pack, number: index + 1 };
    return { ...entry, name: () => nameOfEntry(entry) };
  });
}

/** The first lessons and the puzzles, in order. */
export const PUZZLES = PACKS.flatMap((pack) =>
  packOf(
    pack,
    Object.entries(FILES)
      .filter(([path]) => path.includes(`${pack}/`))
      .map(([, text], index) => ({
        setup: positionSetup(parsePosition(text)),
        lesson: pack === "lessons" ? (LESSONS[index] ?? null) : null,
      })),
  ),
);

export const VERSUS_ENTRIES = packOf(
  "versus",
  VERSUS_LESSONS.map(({ name, setup }) => ({ setup, lesson: { name, cycles: false } })),
);
export const COURSE_ENTRIES = packOf("course", COURSE);
export const DRILL_ENTRIES = packOf("drills", DRILLS);

entries.value = [...PUZZLES, ...VERSUS_ENTRIES, ...COURSE_ENTRIES, ...DRILL_ENTRIES];
