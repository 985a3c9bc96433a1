import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface OptionsProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly chosen: Value;
  readonly nameOf: (value: Value) => ComponentChildren;
  readonly onChoose: (value: Value) => void;
}

/** A few choices side by side, of which one is chosen. */
export function Options<Value extends string | number>(props: OptionsProps<Value>) {
  const { label, values, chosen, nameOf, onChoose } = props;
  const group = useId();
  return (
    <div class="options" role="radiogroup" aria-labelledby={group}>
      <span id={group}>{label}</span>
      <div>
        {values.map((value) => (
          <label key={value}>
            <input type="radio" name={group} checked={value === chosen} onChange={() => onChoose(value)} />
            {nameOf(value)}
          </label>
        ))}
      </div>
    </div>
  );
}
