// The chains that the player has missed, as puzzles. They can be found again from the replays, so a backup leaves them out.

import { signal, untracked } from "@preact/signals";
import * as v from "valibot";
import type { Position } from "../../engine/resolve.ts";
import { isPosition, makePosition, parsePosition } from "../../formats/position.ts";
import { puzzleIdOf } from "../../modes/puzzle-id.ts";
import type { Setup } from "../../modes/setup.ts";
import { positionSetup } from "../../modes/setup.ts";
import { allGames } from "./history.ts";
import { load, save } from "./stored.ts";

const MOST_MISSED = 10;
/** How many of the latest games are looked through, and how many chains are taken from each. */
export const GAMES_SEARCHED = 5;
const MOST_A_GAME = 3;

const Stored = v.object({
  version: v.literal(1),
  /** The ids of the games that have been looked through. */
  searched: v.array(v.string()),
  /** Position files, oldest first. */
  puzzles: v.array(v.pipe(v.string(), v.check(isPosition))),
});

const stored = signal(load("missed", Stored) ?? { version: 1 as const, searched: [], puzzles: [] });

export const hasSearched = (id: string) => stored.peek().searched.includes(id);

/** Those that have not been solved yet. */
export function missedChains(): { readonly text: string; readonly setup: Setup }[] {
  const solved = new Set(allGames().flatMap(({ ending, puzzle }) => (ending === "solved" ? [puzzle] : [])));
  return stored.value.puzzles
    .map((text) => ({ text, setup: positionSetup(parsePosition(text)) }))
    .filter(({ setup }) => !solved.has(puzzleIdOf(setup.rules)));
}

/** A chain stays until it is solved, so a full pack takes no more. */
export function addMissed(game: string, positions: readonly Position[]): void {
  const texts = [
    ...untracked(missedChains).map(({ text }) => text),
    ...positions.slice(0, MOST_A_GAME).map(makePosition),
  ];
  stored.value = {
    version: 1,
    searched: [...stored.peek().searched, game].slice(-10 * GAMES_SEARCHED),
    puzzles: [...new Set(texts)].slice(0, MOST_MISSED),
  };
  save("missed", stored.peek());
}
