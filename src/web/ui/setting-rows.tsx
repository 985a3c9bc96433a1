import { useId, useRef } from "preact/hooks";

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
  readonly label: string;
  readonly range: Readonly<Record<"min" | "max" | "step", number>>;
  readonly value: number;
  readonly inWords: (value: number) => string;
  readonly onSlide: (value: number) => void;
}

export function Slider({ label, range: { min, max, step }, value, inWords, onSlide }: SliderProps) {
  const id = useId();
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
        onPointerCancel={() => onSlide(beforeTouch.current)}
        onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
