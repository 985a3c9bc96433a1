import type { Setup } from "../../../modes/setup.ts";
import type { Entry, Lesson } from "../../storage/lessons.ts";
import { translated } from "./current.ts";
import { enLessons } from "./en-lessons.ts";
import { esLessons } from "./es-lessons.ts";
import { puzzleWords } from "./puzzle-words.ts";

export const lessonWords = translated({ en: enLessons, es: esLessons });

/** `shape` is the name without the course's stage. */
export function wordsOfLesson({ name, stage }: Lesson, { goal, rules: { pieceLimit } }: Setup) {
  const { lessons, course } = lessonWords.value;
  const [steps, pieces] = [goal?.kind === "chain" ? goal.steps : 0, pieceLimit ?? 0];
  const drill = { name: course.drill(steps), task: course.drillTask(pieces), moral: course.drillMoral };
  const words = { ...lessons, ...course.shapes, drill }[name];
  if (stage === undefined) return { ...words, shape: words.name };
  const task = {
    outline: `${words.task} ${course.followOutline}`,
    unaided: words.task,
    random: course.withRandom(steps, pieces),
  }[stage];
  return { ...words, task, shape: words.name, name: `${words.name}: ${course.stages[stage]}` };
}

export function nameOfEntry({ pack, number, lesson, setup }: Omit<Entry, "name">): string {
  const names: Partial<Record<Entry["pack"], string>> = puzzleWords.value.packs;
  return lesson ? wordsOfLesson(lesson, setup).name : `${names[pack]} ${number}`;
}
