// The options that the player last chose for each mode, which the settings keep.

import type { OptionValue } from "../../modes/options.ts";
import { modeSetup, type Setup } from "../../modes/setup.ts";
import type { ModeName } from "../../modes/table.ts";
import { menuOptionsOf, type OfferedOption, storedValue } from "./mode-choices.ts";
import { changeSettings, settings } from "./settings.ts";

export function chosenValue(option: OfferedOption): OptionValue {
  const all: Readonly<Record<string, unknown>> = settings.value;
  const stored = all[option.menu.setting];
  return option.values.find((value) => storedValue(option, value) === stored) ?? option.menu.initial;
}

export function chooseValue(option: OfferedOption, value: OptionValue): void {
  changeSettings({ [option.menu.setting]: storedValue(option, value) });
}

/** The mode with the options that the player last chose for it. */
export function chosenSetup(mode: ModeName): Setup {
  return modeSetup(
    mode,
    Object.fromEntries(menuOptionsOf(mode).map((option) => [option.name, chosenValue(option)])),
  );
}
