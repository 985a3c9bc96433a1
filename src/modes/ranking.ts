// A table of records is named by its mode and one option's value, such as `arcade.5`. These names are stored.

import type { Ending } from "../engine/game.ts";
import { modeSetup, type Setup } from "./setup.ts";
import { choicesOfId } from "./setup-id.ts";
import { isStandard } from "./standard.ts";
import { MODE_NAMES, MODES, type ModeName } from "./table.ts";

export const RANKED_MODES = MODE_NAMES.filter((mode) => MODES[mode].ranking !== null);

function tableName(mode: ModeName, value: number): string {
  return `${mode}.${value}`;
}

/** The option's value in a table's name. */
export function valueOfTable(table: string): number {
  return Number(table.split(".")[1]);
}

/** The values for which a ranked mode has a table. */
function tableValuesOf(mode: ModeName): readonly number[] {
  const { ranking, options } = MODES[mode];
  return (ranking?.tableFor && options[ranking.tableFor]?.values) ?? [0];
}

/** The table that a game competes in. Null for a chosen seed, a head start, changed rules, or a mode with no records. */
export function tableOf(setup: Setup): string | null {
  const { ranking } = MODES[setup.mode];
  const choices = ranking && setup.seed === null && isStandard(setup) && choicesOfId(setup);
  if (!choices || (choices.level > 0 && ranking.tableFor !== "level")) return null;
  return tableName(setup.mode, ranking.tableFor ? choices[ranking.tableFor] : 0);
}

/** Every table, in the order of the menus. */
export const TABLES = RANKED_MODES.flatMap(tablesOf);

export function tablesOf(mode: ModeName): string[] {
  return tableValuesOf(mode).map((value) => tableName(mode, value));
}

/** The game that competes in this table. Undefined if there is no such table. */
export function setupOfTable(table: string): Setup | undefined {
  const mode = RANKED_MODES.find((ranked) => tablesOf(ranked).includes(table));
  const option = mode && MODES[mode].ranking?.tableFor;
  return mode && modeSetup(mode, option ? { [option]: valueOfTable(table) } : {});
}

/** What a mode's games are judged by. One with no records goes by the score. */
export function measureOf(mode: ModeName): "score" | "time" | "chain" {
  return MODES[mode].ranking?.by ?? "score";
}

/** What a game is ranked from. */
export interface Totals {
  readonly mode: ModeName;
  readonly ending: Ending | null;
  readonly ticks: number;
  readonly score: number;
  readonly longestChain: number;
  readonly chainAt: number;
}

/** One step of a chain outweighs any number of pieces that a game of Chain can have. */
export const MERIT_OF_STEP = 100;

/** The number by which games are ranked. Higher is better, and a time that was never set is worst. */
export function meritOf({ mode, ending, ticks, score, longestChain, chainAt }: Totals): number {
  const measure = measureOf(mode);
  if (measure === "time") return ending === "cleared" ? -ticks : -Infinity;
  return measure === "chain" ? MERIT_OF_STEP * longestChain - chainAt : score;
}
