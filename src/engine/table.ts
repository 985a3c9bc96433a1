// A solo game or a match, for whatever need not know which: recordings, and the page's loop.
import { copyGame, createGame, type Ending, type Game, type GameEvent, type Input } from "./game.ts";
import { copyMatch, createMatch, type Match, tickMatch, winnerOf } from "./match.ts";
import type { Pair, Rules } from "./rules.ts";
import { tick } from "./tick.ts";

export interface Table {
  /** In a match, the first player's. */
  readonly game: Game;
  readonly match: Match | null;
}

function tableFor(match: Match): Table {
  return { game: match.sides[0].game, match };
}

export function createTable(rules: Rules, seed: number): Table {
  const { versus } = rules;
  return versus
    ? tableFor(createMatch({ ...rules, versus }, seed))
    : { game: createGame(rules, seed), match: null };
}

export function copyTable({ game, match }: Table): Table {
  return match ? tableFor(copyMatch(match)) : { game: copyGame(game), match };
}

/** A solo game has only the first of each pair. */
export function tickTable({ game, match }: Table, inputs: Pair<readonly Input[]>): Pair<GameEvent[]> {
  return match ? tickMatch(match, inputs) : [tick(game, inputs[0]), []];
}

/** How it all ended for the first player, or null while it goes on. */
export function endingOf({ game, match }: Table): Ending | null {
  return game.phase.kind === "over" && (match === null || winnerOf(match) !== null)
    ? game.phase.ending
    : null;
}

/** The first player's, over every round. */
export function figuresOf({ game, match }: Table) {
  const { score, pieces, longestChain } = game;
  const jewels = game.jewels + (match?.sides[0].earlierJewels ?? 0);
  return { score, ticks: (match ?? game).ticks, jewels, pieces, longestChain };
}
