import * as v from "valibot";
import { startLevels } from "../../engine/modes.ts";
import { whole } from "../../replay/rules-schema.ts";
import { load } from "../storage/stored.ts";
import type { Summary } from "./summary.ts";

const BestScore = v.object({ version: v.literal(1), score: whole(1) });

const TABLES = [
  ["classic", 0] as const,
  ["original", 0] as const,
  ...startLevels("arcade").map((level) => ["arcade", level] as const),
];

/** The best scores that were kept in `localStorage` before there was a history. They have no date and no replay. */
export function earlierBests(): Summary[] {
  return TABLES.flatMap(([mode, level]) => {
    const table = `${mode}.${level}`;
    const score = load(`best.${table}`, BestScore)?.score;
    if (score === undefined) return [];
    const unknown = { seed: 0, startedAt: 0, savedAt: 0, ticks: 0, jewels: 0, pieces: 0, longestChain: 0 };
    return [
      {
        ...unknown,
        id: `earlier.${table}.${score}`,
        mode,
        table,
        score,
        ending: "toppedOut",
        seedWasChosen: false,
        opponent: null,
        wins: null,
        puzzle: null,
        hasReplay: false,
      },
    ];
  });
}
