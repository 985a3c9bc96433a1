import { EMPTY, type Jewel } from "../../../engine/jewel.ts";
import type { PuzzleGoal } from "../../../engine/rules.ts";
import type { Summary } from "../../../formats/summary.ts";
import { setupOfTable, valueOfTable } from "../../../modes/ranking.ts";
import type { Setup } from "../../../modes/setup.ts";
import { isCopy, isStandard } from "../../../modes/standard.ts";
import { MODES } from "../../../modes/table.ts";
import { entryOf } from "../../storage/lessons.ts";
import { messages } from "./current.ts";

/** The name of the game's mode or, for a bundled puzzle, of that puzzle. */
export function nameOfGame(setup: Setup): string {
  const { modes, records } = messages.value;
  if (!isStandard(setup)) return isCopy(setup) ? records.copyOf(modes[setup.mode]) : records.changedRules;
  return entryOf(setup)?.name() ?? modes[setup.mode];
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

export function nameOfJewel(jewel: Jewel): string {
  const { coach } = messages.value;
  return coach.colours[jewel - 1] ?? (jewel === EMPTY ? coach.empty : coach.magic);
}
