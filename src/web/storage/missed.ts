// The chains that the player has missed, as puzzles. They can be found again from the replays, so a backup leaves them out.

import { signal, untracked } from "@preact/signals";
import * as v from "valibot";
import type { Position } from "../../engine/resolve.ts";
import { isPosition, makePosition, parsePosition } from "../../formats/position.ts";
import { positionSetup, type Setup } from "../../modes/setup.ts";
import { allGames } from "./history.ts";
import { load, onSavedElsewhere, save } from "./stored.ts";

/** About 100 kB of localStorage. Beyond it the oldest chain makes way. */
const MAX_MISSED = 500;
/** How many of the latest games are looked through, and how many chains are taken from each. */
export const GAMES_SEARCHED = 5;
const MAX_PER_GAME = 3;

const Stored = v.object({
  version: v.literal(1),
  /** The ids of the games that have been looked through. */
  searched: v.array(v.string()),
  /** Position files, oldest first. */
  puzzles: v.array(v.pipe(v.string(), v.check(isPosition))),
});

const stored = signal(load("missed", Stored) ?? { version: 1 as const, searched: [], puzzles: [] });

onSavedElsewhere("missed", () => {
  stored.value = load("missed", Stored) ?? stored.peek();
});

export const hasSearched = (id: string) => stored.peek().searched.includes(id);

/** The chains that have not been solved yet, oldest first. */
export function missedChains(): { readonly text: string; readonly setup: Setup }[] {
  const solved = new Set(allGames().flatMap(({ ending, puzzle }) => (ending === "solved" ? [puzzle] : [])));
  return stored.value.puzzles
    .map((text) => ({ text, setup: positionSetup(parsePosition(text)) }))
    .filter(({ setup }) => !solved.has(setup.id));
}

/** Adds a game's chains, but for those that the pack has already. */
export function addMissed(game: string, positions: readonly Position[]): void {
  const texts = [
    ...untracked(missedChains).map(({ text }) => text),
    ...positions.slice(0, MAX_PER_GAME).map(makePosition),
  ];
  stored.value = {
    version: 1,
    searched: [...new Set([...stored.peek().searched, game])].slice(-10 * GAMES_SEARCHED),
    puzzles: [...new Set(texts)].slice(-MAX_MISSED),
  };
  save("missed", stored.peek());
}
