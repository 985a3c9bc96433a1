import type { Goal } from "../../engine/rules.ts";
import type { Summary } from "../../formats/summary.ts";
import { setupOfTable, valueOfTable } from "../../modes/ranking.ts";
import type { Setup } from "../../modes/setup.ts";
import { isStandard } from "../../modes/standard.ts";
import { MODES } from "../../modes/table.ts";
import { type Entry, entryOf } from "../puzzles/catalogue.ts";
import { messages } from "./current.ts";

export function nameOfEntry({ pack, number, lesson }: Entry): string {
  const say = messages.value.puzzles;
  return lesson ? say.lessons[lesson.name].name : `${say.packs[pack]} ${number}`;
}

/** The name of the game's mode or, for a bundled puzzle, of that puzzle. */
export function nameOfGame(setup: Setup): string {
  if (!isStandard(setup)) return messages.value.records.changedRules;
  const entry = entryOf(setup);
  return entry ? nameOfEntry(entry) : messages.value.modes[setup.mode];
}

export function nameOfMode({ mode, isStandard }: Summary): string {
  return isStandard ? messages.value.modes[mode] : messages.value.records.changedRules;
}

/** Such as "Flash (Rows 4)". */
export function nameOfTable(table: string): string {
  const { modes, moreModes } = messages.value;
  const mode = setupOfTable(table)?.mode ?? "classic";
  const [option, value] = [MODES[mode].ranking?.tableFor, valueOfTable(table)];
  return option && value > 0 ? `${modes[mode]} (${moreModes.options[option]} ${value})` : modes[mode];
}

export function goalInWords(goal: Goal): string {
  const say = messages.value.game;
  return goal.kind === "clear" ? say.clearGoal : say.chainGoal(goal.steps);
}
