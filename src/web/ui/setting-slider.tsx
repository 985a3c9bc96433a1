import { changeSettings, RANGES, settings } from "../storage/settings.ts";
import { Slider } from "./setting-rows.tsx";

interface SettingSliderProps {
  readonly name: keyof typeof RANGES;
  readonly label: string;
  readonly inWords: (value: number) => string;
  readonly onChange?: () => void;
}

export function SettingSlider({ name, label, inWords, onChange }: SettingSliderProps) {
  function change(value: number): void {
    changeSettings({ [name]: value });
    onChange?.();
  }
  return (
    <Slider
      label={label}
      range={RANGES[name]}
      value={settings.value[name]}
      inWords={inWords}
      onSlide={change}
    />
  );
}
