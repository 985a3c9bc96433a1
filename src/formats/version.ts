// A file gets the lowest version whose readers can play it, so that an older page refuses only what it must.

import type { Setup } from "../modes/setup.ts";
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

/** For a replay, or for a summary whose replay has been pruned. */
export function versionOf({
  mode,
  opponent,
  rules,
}: Pick<Setup, "mode" | "opponent"> & Partial<Setup>): number {
  const isLater =
    !MODES_OF_VERSION_1.includes(mode) || (opponent ?? 0) > 5 || (rules && hasLaterValues(rules));
  return isLater ? 2 : 1;
}
