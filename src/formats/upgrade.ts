// With `upgrade-replay.ts`, all that is known of versions 1 and 2 of replays, summaries and backups. Each is converted as
// it is read, before it is checked, so no other code meets one. What cannot be converted is left for the check to refuse.

import * as v from "valibot";
import { MODE_NAMES, type ModeName } from "../modes/table.ts";

/** The one version that is written, of replays, backups and the browser's database. */
export const VERSION = 3;

/** These lessons were known by a hash of their position, which several could share. Each now has a name. */
const LESSON_NAMES: Readonly<Record<string, string>> = {
  "1bx6okb": "splitColumn",
  "3usbuf": "rowDrop",
  "11x8pso": "rowPair",
  ijujoa: "diagonalDrop",
  "13wh15": "diagonalPair",
  pfnoow: "dump",
  un3lkj: "tail",
  "206vx9": "diagonalTail",
  "1hqm648": "head",
  w407cv: "twoTails",
  u8e6jx: "twoHeads",
  avga6v: "together",
  "5p7vy2": "chain-3",
  "4b9vh7": "chain-4",
  "41a9s8": "chain-5",
  "4v92v5": "chain-6",
  "37bgpb": "chain-8",
  "1lhyoy0": "blocking",
  "1hzcf89": "saving",
};

export function taskId(mode: ModeName, hash: string): string {
  return `${mode}/${LESSON_NAMES[hash] ?? hash}`;
}

/** A game had at most two players. The first was the person who saved it, and had the first well. */
export function seatsOf(mode: ModeName, isMatch: boolean, rung: unknown, names: readonly unknown[] = []) {
  const first = { kind: "person", well: 0, ...(names[0] !== undefined && { name: names[0] }) };
  const well = isMatch ? 1 : 0;
  if (!isMatch && mode !== "doubles") return [first];
  if (mode === "versus-online") return [first, { kind: "remote", well, name: names[1] }];
  if (rung == null) return [first, { kind: "person", well }];
  return [first, { kind: mode === "versus-lesson" ? "dummy" : "computer", well, rung }];
}

export const OldGame = {
  mode: v.picklist(MODE_NAMES),
  opponent: v.optional(v.unknown()),
  seats: v.optional(v.never()),
};

export function placesOf(ending: unknown): number[] | null {
  return ending === null ? null : ending === "won" ? [1, 2] : [2, 1];
}

const OldSummary = v.looseObject({
  ...OldGame,
  ending: v.unknown(),
  wins: v.nullish(v.unknown(), null),
  puzzle: v.nullish(v.string(), null),
  hasReplay: v.boolean(),
  isUnranked: v.optional(v.boolean(), false),
  online: v.optional(v.looseObject({ rival: v.unknown() })),
});

export function upgradeSummary(stored: unknown): unknown {
  const old = v.safeParse(OldSummary, stored);
  if (!old.success) return stored;
  const { mode, opponent, ending, wins, puzzle, hasReplay, isUnranked, online } = old.output;
  return {
    chainAt: 0,
    isStandard: true,
    ...old.output,
    seats: seatsOf(mode, wins !== null, opponent, [undefined, online?.rival]),
    place: (wins && placesOf(ending)?.[0]) ?? null,
    puzzle: puzzle && taskId(mode, puzzle),
    // A later try at a Daily was unranked too. It now ranks, if its replay proves it.
    isUnranked: isUnranked && !hasReplay,
  };
}
