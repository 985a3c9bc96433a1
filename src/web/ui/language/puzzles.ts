import type { PuzzleGoal } from "../../../engine/rules.ts";
import type { Summary } from "../../../formats/summary.ts";
import { setupOfTable, valueOfTable } from "../../../modes/ranking.ts";
import type { Setup } from "../../../modes/setup.ts";
import { isCopy, isStandard } from "../../../modes/standard.ts";
import { MODES } from "../../../modes/table.ts";
import type { Entry, Lesson } from "../../storage/lessons.ts";
import { entryOf } from "../../storage/lessons.ts";
import { messages } from "./current.ts";

/** `shape` is the name without the course's stage. */
export function wordsOfLesson({ name, stage }: Lesson, { goal, rules: { pieceLimit } }: Setup) {
  const { puzzles, course } = messages.value;
  const [steps, pieces] = [goal?.kind === "chain" ? goal.steps : 0, pieceLimit ?? 0];
  const drill = { name: course.drill(steps), task: course.drillTask(pieces), moral: course.drillMoral };
  const words = { ...puzzles.lessons, ...course.shapes, drill }[name];
  if (stage === undefined) return { ...words, shape: words.name };
  const task = {
    outline: `${words.task} ${course.followOutline}`,
    unaided: words.task,
    random: course.withRandom(steps, pieces),
  }[stage];
  return { ...words, task, shape: words.name, name: `${words.name}: ${course.stages[stage]}` };
}

export function nameOfEntry({ pack, number, lesson, setup }: Entry): string {
  const names: Partial<Record<Entry["pack"], string>> = messages.value.puzzles.packs;
  return lesson ? wordsOfLesson(lesson, setup).name : `${names[pack]} ${number}`;
}

/** The name of the game's mode or, for a bundled puzzle, of that puzzle. */
export function nameOfGame(setup: Setup): string {
  const { modes, records } = messages.value;
  if (!isStandard(setup)) return isCopy(setup) ? records.copyOf(modes[setup.mode]) : records.changedRules;
  const entry = entryOf(setup);
  return entry ? nameOfEntry(entry) : modes[setup.mode];
}

export function nameOfMode(game: Summary): string {
  const { modes, records } = messages.value;
  if (game.isStandard) return modes[game.mode];
  return game.isCopy ? records.copyOf(modes[game.mode]) : records.changedRules;
}

/** Such as "Flash (Rows 4)". */
export function nameOfTable(table: string): string {
  const { modes, moreModes } = messages.value;
  const mode = setupOfTable(table)?.mode ?? "classic";
  const [option, value] = [MODES[mode].ranking?.tableFor, valueOfTable(table)];
  return option && value > 0 ? `${modes[mode]} (${moreModes.options[option]} ${value})` : modes[mode];
}

export function goalInWords(goal: PuzzleGoal): string {
  const say = messages.value.game;
  return goal.kind === "clear" ? say.clearGoal : say.chainGoal(goal.steps);
}
