import { useId, useRef } from "preact/hooks";
import { changeSettings, RANGES, settings } from "../storage/settings.ts";

interface SwitchProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly onTurn: (isOn: boolean) => void;
}

export function Switch({ label, isOn, onTurn }: SwitchProps) {
  return (
    <label class="setting" data-row>
      <span>{label}</span>
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onTurn(currentTarget.checked)} />
    </label>
  );
}

interface SliderProps {
  readonly name: keyof typeof RANGES;
  readonly label: string;
  readonly inWords: (value: number) => string;
  readonly onSlide?: () => void;
}

export function Slider({ name, label, inWords, onSlide }: SliderProps) {
  const id = useId();
  const { min, max, step } = RANGES[name];
  const value = settings.value[name];
  const beforeTouch = useRef(value);
  return (
    <div class="setting slider" data-row>
      <label for={id}>{label}</label>
      <span aria-hidden="true">{inWords(value)}</span>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={inWords(value)}
        style={{ "--filled": `${(100 * (value - min)) / (max - min)}%` }}
        onPointerDown={() => {
          beforeTouch.current = value;
        }}
        // The finger turned out to be scrolling the page, and has moved the slider only by landing on it.
        onPointerCancel={() => changeSettings({ [name]: beforeTouch.current })}
        onInput={({ currentTarget }) => {
          changeSettings({ [name]: currentTarget.valueAsNumber });
          onSlide?.();
        }}
      />
    </div>
  );
}
