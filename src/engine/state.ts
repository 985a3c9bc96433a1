// A solo game or a match, for code that need not know which: recordings and the runner.

import { copyGame, createGame, type Ending, type Game, type GameEvent } from "./game.ts";
import { itemAt } from "./lists.ts";
import { copyMatch, createMatch, type InputsByWell, isDecided, type Match, tickMatch } from "./match.ts";
import type { GameSpec, WellIndex } from "./rules.ts";
import { tick } from "./tick.ts";

export interface GameState {
  /** One for each well. */
  readonly games: readonly Game[];
  readonly match: Match | null;
}

function stateOfMatch(match: Match): GameState {
  return { games: match.sides.map(({ game }) => game), match };
}

export function createState(spec: GameSpec, seed: number): GameState {
  const { versus } = spec.rules;
  return versus
    ? stateOfMatch(createMatch({ ...spec.rules, versus }, seed))
    : { games: [createGame(spec, seed)], match: null };
}

export function copyState({ games, match }: GameState): GameState {
  return match ? stateOfMatch(copyMatch(match)) : { games: games.map(copyGame), match };
}

export function gameAt({ games }: GameState, well: WellIndex): Game {
  return itemAt(games, well);
}

/** The game of a state with one well. Throws for a match. */
export function soloGame(state: GameState): Game {
  if (state.match) throw new RangeError("a match has more than one well");
  return gameAt(state, 0);
}

/** Plays one tick, and returns each well's events. */
export function tickState(state: GameState, inputs: InputsByWell): GameEvent[][] {
  return state.match ? tickMatch(state.match, inputs) : [tick(soloGame(state), inputs[0] ?? [])];
}

/** True once the game, or the whole match, is over. */
export function hasEnded(state: GameState): boolean {
  return state.match ? isDecided(state.match) : soloGame(state).phase.kind === "over";
}

/** How the game or the whole match ended for this well, or null while it goes on. */
export function endingOf(state: GameState, well: WellIndex): Ending | null {
  const { phase } = gameAt(state, well);
  if (phase.kind !== "over" || !hasEnded(state)) return null;
  // The last wells of a party can top out together, and one of them still wins it.
  return state.match?.sides[well]?.place === 1 ? "won" : phase.ending;
}

/** A well's totals, over every round. */
export function totalsOf(state: GameState, well: WellIndex) {
  const game = gameAt(state, well);
  const { score, pieces, longestChain, chainAt } = game;
  const jewels = game.jewels + (state.match?.sides[well]?.earlierJewels ?? 0);
  return { score, ticks: (state.match ?? game).ticks, jewels, pieces, longestChain, chainAt };
}
