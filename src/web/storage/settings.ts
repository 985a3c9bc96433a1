import { signal } from "@preact/signals";
import * as v from "valibot";
import { startLevels } from "../../engine/modes.ts";
import { type Bindings, COMMANDS, KEY_PRESETS, STANDARD_BUTTONS } from "../input/bindings.ts";
import { STANDARD_REPEAT } from "../input/controls.ts";
import { isPlayable } from "../input/rebinding.ts";
import { LANGUAGES } from "../language/languages.ts";
import { load, save } from "./stored.ts";

/** The settings that are whole numbers. Repeats are in ticks, and volumes in hundredths. */
export const RANGES = {
  repeatDelay: { min: 2, max: 24, step: 1 },
  repeatEvery: { min: 1, max: 10, step: 1 },
  musicVolume: { min: 0, max: 100, step: 5 },
  effectsVolume: { min: 0, max: 100, step: 5 },
};

function inRange(name: keyof typeof RANGES, standard: number) {
  const { min, max } = RANGES[name];
  return v.fallback(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), standard);
}

function bindings(standard: Bindings) {
  const codes: v.GenericSchema<unknown, Bindings> = v.object(
    v.entriesFromList(COMMANDS, v.array(v.string())),
  );
  return v.fallback(v.pipe(codes, v.check(isPlayable)), standard);
}

const SystemOrNot = v.fallback(v.picklist(["system", "off", "on"]), "system");

// Each field falls back by itself, so one bad or missing value does not cost the rest.
const Settings = v.object({
  version: v.literal(1),
  /** Null until the player chooses: the browser's language is used. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  classicPace: v.fallback(v.picklist(["classic", "original"]), "classic"),
  arcadeLevel: v.fallback(v.picklist(startLevels("arcade")), 0),
  keyboard: bindings(KEY_PRESETS.standard),
  pad: bindings(STANDARD_BUTTONS),
  repeatDelay: inRange("repeatDelay", STANDARD_REPEAT.repeatDelay),
  repeatEvery: inRange("repeatEvery", STANDARD_REPEAT.repeatEvery),
  touchButtons: v.fallback(v.boolean(), false),
  ghost: v.fallback(v.boolean(), true),
  musicVolume: inRange("musicVolume", 60),
  effectsVolume: inRange("effectsVolume", 80),
  muted: v.fallback(v.boolean(), false),
  reducedMotion: SystemOrNot,
  highContrast: SystemOrNot,
  fullScreen: v.fallback(v.boolean(), false),
});
export type Settings = v.InferOutput<typeof Settings>;

const STANDARD = v.parse(Settings, { version: 1 });

export const settings = signal(load("settings", Settings) ?? STANDARD);

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  save("settings", { version: 1, ...change });
}

/** The choices on the title are not on the settings screen, so they stay. */
export function resetSettings(): void {
  const { classicPace, arcadeLevel } = settings.value;
  changeSettings({ ...STANDARD, classicPace, arcadeLevel });
}
