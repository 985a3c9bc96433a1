// A file gets the lowest version whose readers can play it, so that an older page refuses only what it must.

import type { Rules } from "../engine/rules.ts";
import type { ModeName } from "../modes/table.ts";
import { hasLaterValues } from "./rules-schema.ts";

export const LATEST_VERSION = 2;

const MODES_OF_VERSION_1: readonly ModeName[] = [
  "classic",
  "original",
  "arcade",
  "daily",
  "time-trial",
  "flash",
  "practice",
  "custom",
  "versus-cpu",
  "versus-local",
  "puzzle",
];

export function versionOf({ mode, rules }: { readonly mode: ModeName; readonly rules?: Rules }): number {
  return MODES_OF_VERSION_1.includes(mode) && !(rules && hasLaterValues(rules)) ? 1 : 2;
}
