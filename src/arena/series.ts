// Many rounds between two entrants. The command, the library, the bench and the tuner all play through this.

import { eachWell, otherWell } from "../engine/pair.ts";
import type { Pair } from "../engine/rules.ts";
import type { Replay } from "../formats/replay.ts";
import type { Entrant, Fault } from "./entrant.ts";
import { playRound } from "./round.ts";

/** Two copies of a bot with no luck of its own mirror each other, and would draw for ever. */
const MAX_DRAWS_IN_A_ROW = 10;

export interface Round {
  /** These two are entrants, by their order, whichever wells they had. */
  readonly winner: 0 | 1;
  readonly inFirstWell: 0 | 1;
  readonly seed: number;
  readonly ticks: number;
}

export interface Series {
  readonly wins: Pair<number>;
  readonly rounds: readonly Round[];
  readonly draws: number;
  readonly forfeit: { readonly bot: 0 | 1; readonly round: number; readonly message: string } | null;
}

export interface SeriesOptions {
  readonly rounds: number;
  readonly seed: number;
  /** Called after each round that was played and counts. `number` is from 1. */
  readonly onRound?: (replay: Replay, number: number) => unknown;
}

/** Each seed is played from both sides. An entrant that forfeits loses that round and all that are left. */
export async function playSeries(entrants: Pair<Entrant>, options: SeriesOptions): Promise<Series> {
  const rounds: Round[] = [];
  let forfeit: Series["forfeit"] = null;
  let [draws, drawsInARow] = [0, 0];
  for (let take = 0; rounds.length < options.rounds && drawsInARow < MAX_DRAWS_IN_A_ROW; take++) {
    const seed = (options.seed + Math.floor(take / 2)) >>> 0;
    const inFirstWell = take % 2 === 0 ? 0 : 1;
    if (forfeit) {
      rounds.push({ winner: otherWell(forfeit.bot), ticks: 0, seed, inFirstWell });
      continue;
    }
    const order = [inFirstWell, otherWell(inFirstWell)] as const;
    const seated = eachWell((well) => entrants[order[well]]);
    const { winner, ticks, replay, fault } = await playRound(seated, seed, take);
    if (winner === null) {
      draws++;
      drawsInARow++;
      continue;
    }
    drawsInARow = 0;
    const round = rounds.push({ winner: order[winner], ticks, seed, inFirstWell });
    const bot = order[otherWell(winner)];
    if (fault) forfeit = { bot, round, message: describeFault(entrants[bot], round, fault) };
    await options.onRound?.(replay, round);
  }
  const wins = eachWell((bot) => rounds.filter(({ winner }) => winner === bot).length);
  return { wins, rounds, draws, forfeit };
}

/** The rounds that were played to their end. Those lost by forfeit say nothing of how well a bot plays. */
export function playedRounds({ rounds, forfeit }: Series): readonly Round[] {
  return forfeit ? rounds.slice(0, forfeit.round - 1) : rounds;
}

function describeFault({ name }: Entrant, round: number, { cause, turn }: Fault): string {
  return `${name} forfeits in round ${round}: it ${cause}. The turn was:\n${turn}`;
}
