// A table of records is named by its mode and one option's value, such as `arcade.5`. These names are stored.

import type { Setup } from "./setup.ts";
import { isStandard } from "./standard.ts";
import { MODE_NAMES, MODES, type ModeName } from "./table.ts";

export const RANKED_MODES = MODE_NAMES.filter((mode) => MODES[mode].ranking !== null);

export function tableName(mode: ModeName, value: number): string {
  return `${mode}.${value}`;
}

/** The option's value in a table's name. */
export function valueOfTable(table: string): number {
  return Number(table.split(".")[1]);
}

/** The values for which a ranked mode has a table. */
export function tableValuesOf(mode: ModeName): readonly number[] {
  const { ranking, options } = MODES[mode];
  return (ranking?.tableFor && options[ranking.tableFor]?.values) ?? [0];
}

/** The table that a game competes in. Null for a chosen seed, a head start, changed rules, or a mode with no records. */
export function tableOf({ mode, rules, seed }: Setup): string | null {
  const { ranking } = MODES[mode];
  if (ranking === null || seed !== null || !isStandard({ mode, rules })) return null;
  if (ranking.tableFor === "level") return tableName(mode, rules.startLevel);
  return rules.startLevel === 0 ? tableName(mode, rules.flashRows ?? 0) : null;
}

export function ranksByTime(mode: ModeName): boolean {
  return MODES[mode].ranking?.by === "time";
}
