// A solo game or a match, for code that need not know which: recordings and the runner.

import { copyGame, createGame, type Ending, type Game, type GameEvent, type Input } from "./game.ts";
import { copyMatch, createMatch, type Match, tickMatch, winnerOf } from "./match.ts";
import type { Pair, Rules, WellIndex } from "./rules.ts";
import { tick } from "./tick.ts";

export interface GameState {
  /** In a match, the first well's. */
  readonly game: Game;
  readonly match: Match | null;
}

function stateOfMatch(match: Match): GameState {
  return { game: match.sides[0].game, match };
}

export function createState(rules: Rules, seed: number): GameState {
  const { versus } = rules;
  return versus
    ? stateOfMatch(createMatch({ ...rules, versus }, seed))
    : { game: createGame(rules, seed), match: null };
}

export function copyState({ game, match }: GameState): GameState {
  return match ? stateOfMatch(copyMatch(match)) : { game: copyGame(game), match };
}

export function gameAt({ game, match }: GameState, well: WellIndex): Game {
  return match ? match.sides[well].game : game;
}

/** Plays one tick. A solo game uses only the first of each pair. */
export function tickState({ game, match }: GameState, inputs: Pair<readonly Input[]>): Pair<GameEvent[]> {
  return match ? tickMatch(match, inputs) : [tick(game, inputs[0]), []];
}

/** How the game or the whole match ended for the first well, or null while it goes on. */
export function endingOf({ game, match }: GameState): Ending | null {
  return game.phase.kind === "over" && (match === null || winnerOf(match) !== null)
    ? game.phase.ending
    : null;
}

/** The first well's totals, over every round. */
export function totalsOf({ game, match }: GameState) {
  const { score, pieces, longestChain, chainAt } = game;
  const jewels = game.jewels + (match?.sides[0].earlierJewels ?? 0);
  return { score, ticks: (match ?? game).ticks, jewels, pieces, longestChain, chainAt };
}
