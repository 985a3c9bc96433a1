// The settings remember each mode's options, under the keys that the table of modes gives.

import * as v from "valibot";
import type { OptionValue } from "../../modes/options.ts";
import { MODE_NAMES, type ModeName, optionsOf } from "../../modes/table.ts";

export function menuOptionsOf(mode: ModeName) {
  return optionsOf(mode).flatMap(([name, { values, menu }]) =>
    menu ? [{ name, menu, values: menu.values ?? values }] : [],
  );
}

export type OfferedOption = ReturnType<typeof menuOptionsOf>[number];

/** A value as the settings store it. */
export function storedValue({ menu, values }: OfferedOption, value: OptionValue): OptionValue {
  return menu.storesIndex ? values.indexOf(value) : value;
}

/** The schema of each of those settings, by its key. */
export const OPTION_SETTINGS = Object.fromEntries(
  MODE_NAMES.flatMap(menuOptionsOf).map((option) => {
    const allowed = option.values.map((value) => v.literal(storedValue(option, value)));
    return [option.menu.setting, v.fallback(v.union(allowed), storedValue(option, option.menu.initial))];
  }),
);
