// Many rounds between the same entrants. The command, the library, the bench and the tuner all play through this.

import { itemAt } from "../engine/lists.ts";
import type { Replay } from "../formats/replay.ts";
import type { Entrant, Fault } from "./entrant.ts";
import { playRound, withForfeitsLast } from "./round.ts";

/** Two copies of a bot with no random numbers mirror each other, and would draw for ever. */
const MAX_DRAWS_IN_A_ROW = 10;

/** The normal distribution's value for a confidence of 95%. */
const Z = 1.96;

/** A bot is its index among the entrants, whichever well it had. */
export interface Round {
  /** Where first place is shared, the first of those bots. */
  readonly winner: number;
  /** Each bot's place, from 1. */
  readonly places: readonly number[];
  readonly ticks: number;
  readonly seed: number;
  readonly inFirstWell: number;
}

type ForfeitRecord = {
  readonly bot: number;
  readonly round: number;
  readonly message: string;
};

export interface Series {
  readonly wins: readonly number[];
  readonly rounds: readonly Round[];
  /** The rounds that were played to their end. Those won by forfeit say nothing of how well a bot plays. */
  readonly played: readonly Round[];
  readonly draws: number;
  readonly forfeits: readonly ForfeitRecord[];
}

export interface SeriesOptions {
  readonly rounds: number;
  readonly seed: number;
  /** Called after each round that was played and counts. `number` is from 1. */
  readonly onRound?: (replay: Replay, number: number) => unknown;
}

/** A duel plays each seed from both sides. A party's ring is drawn from its seed, so each seed is played once. */
function dealOf(bots: readonly number[], firstSeed: number, take: number) {
  const sides = bots.length === 2 ? 2 : 1;
  return {
    seed: (firstSeed + Math.floor(take / sides)) >>> 0,
    botInWell: take % sides === 0 ? bots : bots.toReversed(),
  };
}

/** An entrant that forfeits is last in that round, and in all that are left. */
export async function playSeries(entrants: readonly Entrant[], options: SeriesOptions): Promise<Series> {
  const bots = [...entrants.keys()];
  const [rounds, played, forfeits]: [Round[], Round[], ForfeitRecord[]] = [[], [], []];
  const hasForfeited = (bot: number) => forfeits.some((forfeit) => forfeit.bot === bot);
  const isContested = () => entrants.length - forfeits.length > 1;
  let [draws, drawsInARow] = [0, 0];
  for (let take = 0; rounds.length < options.rounds && drawsInARow < MAX_DRAWS_IN_A_ROW; take++) {
    const { seed, botInWell } = dealOf(bots, options.seed, take);
    const roundOf = (places: readonly number[], ticks: number): Round => ({
      winner: places.indexOf(1),
      places,
      ticks,
      seed,
      inFirstWell: itemAt(botInWell, 0),
    });
    if (!isContested()) {
      const level = bots.map(() => 1);
      rounds.push(roundOf(withForfeitsLast(level, hasForfeited), 0));
      continue;
    }
    const seated = botInWell.map((bot) => itemAt(entrants, bot));
    const absent = forfeits.map(({ bot }) => botInWell.indexOf(bot));
    const { places, ticks, replay, faults } = await playRound(seated, { seed, take, absent });
    if (places === null) {
      draws++;
      drawsInARow++;
      continue;
    }
    drawsInARow = 0;
    const round = roundOf(
      bots.map((bot) => itemAt(places, botInWell.indexOf(bot))),
      ticks,
    );
    const number = rounds.push(round);
    for (const [well, fault] of faults) {
      const message = describeFault(itemAt(seated, well), number, fault);
      forfeits.push({ bot: itemAt(botInWell, well), round: number, message });
    }
    // A party plays on, and a hung program would take processor time from the others.
    await Promise.all([...faults.keys()].map((well) => itemAt(seated, well).close?.()));
    if (isContested()) played.push(round);
    await options.onRound?.(replay, number);
  }
  return { wins: bots.map((bot) => winsIn(rounds, bot)), rounds, played, draws, forfeits };
}

function describeFault({ name }: Entrant, round: number, { cause, turn }: Fault): string {
  return `${name} forfeits in round ${round}: it ${cause}. The turn was:\n${turn}`;
}

export function winsIn(rounds: readonly Round[], bot: number): number {
  return rounds.filter(({ places }) => places[bot] === 1).length;
}

/** The Wilson interval of a bot's share of the wins, from 0 to 1. */
export function winInterval(rounds: readonly Round[], bot: number): [number, number] {
  // Bots with no random numbers play the same round from both sides, and that is one piece of evidence, not two.
  const distinct = new Set(rounds.map(({ seed, winner, ticks }) => [seed, winner, ticks].join())).size;
  if (distinct === 0) return [0, 1];
  const share = winsIn(rounds, bot) / rounds.length;
  const pull = (Z * Z) / distinct;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + (pull * pull) / 4) / (1 + pull);
  return [share === 0 ? 0 : centre - reach, share === 1 ? 1 : centre + reach];
}
