import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { OptionName, OptionValue } from "../../modes/options.ts";
import { chooseValue, chosenValue } from "../storage/chosen-options.ts";
import { type OfferedOption, storedValue } from "../storage/mode-choices.ts";
import { formatNumber, messages } from "./language/current.ts";
import { Options } from "./options.tsx";
import { Slider, Switch } from "./setting-rows.tsx";

/** With more values than this, an option gets a slider. */
const MAX_SIDE_BY_SIDE = 3;

function valueInWords(name: OptionName, value: number): string {
  const say = messages.value.moreModes;
  if (name === "skill") return value === 0 ? say.friend : say.bot;
  return name === "speed" ? say.rowsASecond(formatNumber(TICKS_PER_SECOND / value)) : formatNumber(value);
}

/** The control for one of a mode's options. It keeps the choice in the settings. */
export function OptionControl({ option }: { readonly option: OfferedOption }) {
  const label = messages.value.moreModes.options[option.name];
  const chosen = chosenValue(option);
  const choose = (value: OptionValue) => chooseValue(option, value);
  if (typeof chosen === "boolean") return <Switch label={label} isOn={chosen} onTurn={choose} />;

  const values = option.values.map(Number);
  const nameOf = (value: number) => valueInWords(option.name, value);
  if (values.length <= MAX_SIDE_BY_SIDE)
    return (
      <div class="setting" data-row>
        <Options label={label} values={values} chosen={chosen} nameOf={nameOf} onChoose={choose} />
      </div>
    );

  // The slider moves over the same numbers that the settings store.
  const stops = values.map((value) => Number(storedValue(option, value)));
  const valueAt = (stop: number) => values[stops.indexOf(stop)] ?? chosen;
  return (
    <Slider
      label={label}
      range={{ min: Math.min(...stops), max: Math.max(...stops), step: 1 }}
      value={Number(storedValue(option, chosen))}
      inWords={(stop) => nameOf(valueAt(stop))}
      onSlide={(stop) => choose(valueAt(stop))}
    />
  );
}
