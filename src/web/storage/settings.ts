import { signal } from "@preact/signals";
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { LANGUAGES } from "../../formats/languages.ts";
import { SOFT_DROPS } from "../../modes/base-rules.ts";
import { RUNGS } from "../../modes/options.ts";
import { MAX_WELLS_AT_ONE_SCREEN } from "../../modes/seats.ts";
import { STANDARD_REPEAT } from "../../runner/controls.ts";
import {
  type AnyBindings,
  completed,
  isPlayable,
  KEY_PRESETS,
  PLAYING_BUTTONS,
  STANDARD_BUTTONS,
  STANDARD_HALVES,
} from "./bindings.ts";
import { OPTION_SETTINGS } from "./mode-choices.ts";
import { load, onSavedElsewhere, save } from "./stored.ts";

/** The settings that are whole numbers. Times are in ticks, a goal in steps, and the others in hundredths. */
export const RANGES = {
  repeatDelay: { min: 2, max: 24, step: 1 },
  repeatEvery: { min: 0, max: 10, step: 1 },
  softDropEvery: { min: Math.min(...SOFT_DROPS), max: Math.max(...SOFT_DROPS), step: 1 },
  dragSensitivity: { min: 50, max: 200, step: 10 },
  hintGoal: { min: 2, max: 12, step: 1 },
  sameScreenPlayers: { min: 2, max: MAX_WELLS_AT_ONE_SCREEN, step: 1 },
  musicVolume: { min: 0, max: 100, step: 5 },
  effectsVolume: { min: 0, max: 100, step: 5 },
};

function inRange(name: keyof typeof RANGES, standard: number) {
  const { min, max } = RANGES[name];
  return v.fallback(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), standard);
}

function bindings<Whole extends AnyBindings>(standard: Whole) {
  const codes = v.record(v.string(), v.array(v.string()));
  return v.fallback(
    v.pipe(
      codes,
      v.transform((stored) => completed(stored, standard)),
      v.check((whole) => isPlayable(whole)),
    ),
    standard,
  );
}

const SystemOrNot = v.fallback(v.picklist(["system", "off", "on"]), "system");

/** How each mode was last set up, and what the player has been shown. These are not on the settings screen, so its reset leaves them. */
const CHOICES = {
  classicPace: v.fallback(v.picklist(["classic", "original"]), "classic"),
  ...OPTION_SETTINGS,
  lessonsOffered: v.fallback(v.boolean(), false),
  diagonalsShown: v.fallback(v.boolean(), false),
  hintGoal: inRange("hintGoal", 4),
  sameScreenPlayers: inRange("sameScreenPlayers", 2),
  /** The rung of the computer player in each seat of a party after the first. */
  partyRungs: v.fallback(
    v.pipe(v.array(v.picklist(RUNGS)), v.length(MAX_WELLS_AT_ONE_SCREEN - 1)),
    [1, 2, 3, 4],
  ),
  /** The scene that was last played in. A newcomer starts in the palace. */
  lastScene: v.fallback(v.number(), 6),
  hasAttacked: v.fallback(v.boolean(), false),
};

// Each field falls back by itself, so one bad or missing value does not cost the rest.
const Settings = v.object({
  version: v.literal(1),
  /** Null until the player chooses: the browser's language is used. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  ...CHOICES,
  keyboard: bindings(KEY_PRESETS.standard),
  pad: bindings(STANDARD_BUTTONS),
  halves: bindings(STANDARD_HALVES),
  secondPad: bindings(PLAYING_BUTTONS),
  repeatDelay: inRange("repeatDelay", STANDARD_REPEAT.repeatDelay),
  repeatEvery: inRange("repeatEvery", STANDARD_REPEAT.repeatEvery),
  softDropEvery: inRange("softDropEvery", 2),
  dragSensitivity: inRange("dragSensitivity", 100),
  showsPace: v.fallback(v.boolean(), false),
  touchButtons: v.fallback(v.boolean(), false),
  ghost: v.fallback(v.boolean(), true),
  musicVolume: inRange("musicVolume", 60),
  effectsVolume: inRange("effectsVolume", 80),
  muted: v.fallback(v.boolean(), false),
  /** The scene of every game, or 0 to let each game have its own. */
  scene: v.fallback(v.number(), 0),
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

/** A set of bindings is stored whole, so a tab with an old copy would undo another's change. */
export function followOtherTabs(): void {
  onSavedElsewhere("settings", () => {
    settings.value = load("settings", Settings) ?? settings.value;
  });
}

export function resetSettings(): void {
  changeSettings({ ...STANDARD, ...v.parse(v.object(CHOICES), settings.value) });
}

/** The settings that the player has changed. */
export function storedSettings(): Record<string, unknown> {
  return load("settings", v.record(v.string(), v.unknown())) ?? {};
}

/** Takes a backup's settings, but for those that the player has changed here. Counts both kinds. */
export function adoptSettings(theirs: Record<string, unknown>): { taken: number; kept: number } {
  const [own, standard]: Record<string, unknown>[] = [settings.value, STANDARD];
  const different = Object.entries(v.parse(Settings, { ...theirs, version: 1 })).filter(
    ([name, value]) => name in theirs && !dequal(value, own?.[name]) && !dequal(value, standard?.[name]),
  );
  const taken = different.filter(([name]) => dequal(own?.[name], standard?.[name]));
  changeSettings(Object.fromEntries(taken));
  return { taken: taken.length, kept: different.length - taken.length };
}
