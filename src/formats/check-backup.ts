// A backup is a file that anyone can edit, so each result is worked out again from its replay.

import { dequal } from "dequal";
import type { SavedGame } from "./backup-file.ts";
import { setupOf, verify } from "./replay.ts";
import { summaryFields } from "./summary.ts";

export interface CheckedGame extends SavedGame {
  /** `corrected` if its summary disagreed with its replay, and `damaged` if the replay does not give its own result. */
  readonly fault: "corrected" | "damaged" | null;
}

/** A correction to one of these is worth telling the player of. */
const SHOWN_FIELDS = ["mode", "table", "ending", "score", "ticks", "longestChain", "wins", "place"] as const;

export function checkGame({ summary, replay, ghost }: SavedGame): CheckedGame {
  if (replay === null) return { summary: { ...summary, hasReplay: false }, replay, fault: null };
  const { ok, end } = verify(replay);
  if (!ok) return { summary: { ...summary, hasReplay: false }, replay: null, fault: "damaged" };
  const setup = setupOf(replay, summary.seedWasChosen);
  const proven = { ...summary, ...summaryFields(setup, replay.seed, end), hasReplay: true };
  const agrees = SHOWN_FIELDS.every((name) => dequal(proven[name], summary[name]));
  return { summary: proven, replay, ghost, fault: agrees ? null : "corrected" };
}
