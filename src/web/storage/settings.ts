import { signal } from "@preact/signals";
import * as v from "valibot";
import { startLevels } from "../../engine/modes.ts";
import { LANGUAGES } from "../language/languages.ts";
import { load, save } from "./stored.ts";

// Each field falls back by itself, so one bad value does not cost the rest.
const Settings = v.object({
  version: v.literal(1),
  /** Null until the player chooses: the browser's language is used. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  classicPace: v.fallback(v.picklist(["classic", "original"]), "classic"),
  arcadeLevel: v.fallback(v.picklist(startLevels("arcade")), 0),
});
type Settings = v.InferOutput<typeof Settings>;

export const settings = signal(load("settings", Settings) ?? v.parse(Settings, { version: 1 }));

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  save("settings", { version: 1, ...change });
}
