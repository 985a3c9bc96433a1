// The balance of duels and parties, from rounds played in the arena. docs/versus.md gives the method.

import { elapsedMs, mean, median } from "../harness/statistics.ts";
import { opponentEntrant } from "../src/arena/entrant.ts";
import { playRound } from "../src/arena/round.ts";
import { playSeries, type Round, winsIn } from "../src/arena/series.ts";
import { LOW_KEEPER, OPPONENTS, type Opponent } from "../src/bot/opponents.ts";
import type { Standing } from "../src/bot/standing.ts";
import { hashState } from "../src/engine/hash.ts";
import { itemAt, listOf } from "../src/engine/lists.ts";
import { TICKS_PER_SECOND } from "../src/engine/rules.ts";
import { copyState, type GameState } from "../src/engine/state.ts";
import { playUntil, startPlayback } from "../src/formats/tape.ts";
import { VERSUS } from "../src/modes/base-rules.ts";
import { OPPONENT_NAMES, RUNGS } from "../src/modes/options.ts";
import type { Figure } from "./figure.ts";

const ROUNDS = 200;

/** Below the tuner's seeds, and apart from the duels'. Tune nothing on these. */
const FIRST_PARTY_SEED = 700_001;

const MAX_PARTY_SECONDS = 130;

const [GRANADA, GIRALDA, LUCERO] = [OPPONENTS[3], OPPONENTS[4], OPPONENTS[5]];

/** A well of the usual height, with an empty meter. */
const UNARMED: Standing = { top: 8, meter: 0, removable: 0, coming: 0 };

const QUICK_LOW_KEEPER: Opponent = {
  ...LUCERO,
  judgement: { ...LUCERO.judgement, weights: LOW_KEEPER.weights },
  tactics: LOW_KEEPER.tactics,
  pace: { think: Math.floor(LUCERO.pace.think / 1.2), press: Math.floor(LUCERO.pace.press / 1.2) },
};

/** Only the top rung's tactics wait for the rival's meter to be low. */
const SEEING: Opponent = { ...LUCERO, tactics: OPPONENTS[6].tactics };

/** The blind bot still sees the rows that are coming. No other guess or `savesUp` that was tried won it more. */
const BLIND: Opponent = {
  ...SEEING,
  tactics: { ...SEEING.tactics, savesUp: 4 },
  assumes: { target: UNARMED, attacker: UNARMED },
};

function play(one: Opponent, other: Opponent) {
  return playSeries([opponentEntrant(one), opponentEntrant(other)], { rounds: ROUNDS, seed: 1 });
}

async function winRate(
  key: string,
  label: string,
  one: Opponent,
  other: Opponent,
  min: number,
): Promise<Figure> {
  const { wins } = await play(one, other);
  return { key, label, value: (100 * itemAt(wins, 0)) / ROUNDS, unit: "%", min };
}

async function* measureEquals(): AsyncGenerator<Figure> {
  for (const rung of RUNGS.filter((one) => one >= 3)) {
    const ticks = (await play(OPPONENTS[rung], OPPONENTS[rung])).rounds.map((round) => round.ticks);
    yield {
      key: `medianSeconds${rung}`,
      label: `${OPPONENT_NAMES[rung]} against itself: the median round`,
      value: median(ticks) / TICKS_PER_SECOND,
      unit: "s",
      min: 45,
      max: 100,
    };
    yield {
      key: `endGames${rung}`,
      label: "  rounds that reach the end game",
      value: (100 * ticks.filter((length) => length >= VERSUS.endGameAt).length) / ROUNDS,
      unit: "%",
      max: 20,
    };
  }
}

async function* measureLadder(): AsyncGenerator<Figure> {
  for (const rung of RUNGS) {
    const below = RUNGS.find((other) => other === rung - 1);
    if (below === undefined) continue;
    const label = `${OPPONENT_NAMES[rung]} against ${OPPONENT_NAMES[below]}`;
    const min = rung === RUNGS.length ? 80 : 70;
    yield await winRate(`wins${rung}Over${below}`, label, OPPONENTS[rung], OPPONENTS[below], min);
  }
}

async function* measureState(): AsyncGenerator<Figure> {
  const lucero = opponentEntrant(LUCERO);
  const { replay } = await playRound([lucero, lucero], { seed: 1 });
  const state = playUntil(startPlayback(replay), replay);
  // The milliseconds for 1,000 calls are the microseconds for one.
  const microseconds = (work: (state: GameState) => unknown) =>
    median(
      Array.from({ length: 21 }, () => elapsedMs(() => Array.from({ length: 1000 }, () => work(state)))),
    );
  yield { key: "copyMicroseconds", label: "copying a match", value: microseconds(copyState), unit: "µs" };
  yield { key: "hashMicroseconds", label: "hashing one", value: microseconds(hashState), unit: "µs" };
}

export async function* measureDuels(): AsyncGenerator<Figure> {
  const masher = { ...LUCERO, attacksAtOnce: true };
  yield await winRate(
    "building",
    "a chain builder against a faster low-keeper",
    LUCERO,
    QUICK_LOW_KEEPER,
    60,
  );
  yield await winRate("saving", "saving up against attacking at once", LUCERO, masher, 65);
  yield await winRate("seeing", "seeing the rival against playing blind", SEEING, BLIND, 60);
  yield* measureEquals();
  yield* measureLadder();
  yield* measureState();
}

async function playParties(opponents: readonly Opponent[], rounds: number): Promise<readonly Round[]> {
  const entrants = opponents.map((opponent) => opponentEntrant(opponent));
  return (await playSeries(entrants, { rounds, seed: FIRST_PARTY_SEED })).rounds;
}

function* partyLengths(key: string, label: string, rounds: readonly Round[]): Generator<Figure> {
  const seconds = rounds.map(({ ticks }) => ticks / TICKS_PER_SECOND);
  yield {
    key: `${key}MedianSeconds`,
    label: `${label}: the median round`,
    value: median(seconds),
    unit: "s",
  };
  yield {
    key: `${key}MaxSeconds`,
    label: `  the longest of ${rounds.length}`,
    value: Math.max(...seconds),
    unit: "s",
    max: MAX_PARTY_SECONDS,
  };
}

const amongGranadas = (opponent: Opponent) => playParties([opponent, ...listOf(4, () => GRANADA)], ROUNDS);

function* firstBotsResults(key: string, label: string, rounds: readonly Round[], budget?: { min: number }) {
  yield { key: `${key}Wins`, label, value: (100 * winsIn(rounds, 0)) / rounds.length, unit: "%", ...budget };
  const value = mean(rounds.map(({ places }) => itemAt(places, 0)));
  yield { key: `${key}Place`, label: "  its mean place", value };
}

export async function* measureParties(): AsyncGenerator<Figure> {
  const watching = await amongGranadas(GIRALDA);
  yield* firstBotsResults("party", "Giralda among four of Granada", watching, { min: 40 });
  for (const [key, meter] of [
    ["Empty", 0],
    ["Full", VERSUS.meterHolds],
  ] as const) {
    const rounds = await amongGranadas({ ...GIRALDA, assumes: { attacker: { ...UNARMED, meter } } });
    yield* firstBotsResults(
      `partyAssumes${key}`,
      `the same, taking its attacker's meter to be ${meter}`,
      rounds,
    );
  }

  yield* partyLengths("party", "Giralda and four of Granada", watching);
  // Chispa keeps its well low and sends little, so its parties last longest.
  for (const [rung, wells, rounds] of [
    [1, 5, 40],
    [2, 5, 40],
    [5, 5, 40],
    [2, 12, 10],
    [2, 40, 5],
  ] as const) {
    const played = await playParties(
      listOf(wells, () => OPPONENTS[rung]),
      rounds,
    );
    yield* partyLengths(`party${wells}OfRung${rung}`, `${wells} of ${OPPONENT_NAMES[rung]}`, played);
  }
  const everyRung = listOf(40, (well) => OPPONENTS[itemAt(RUNGS, well % RUNGS.length)]);
  yield* partyLengths("party40Mixed", "40 of all six rungs", await playParties(everyRung, 5));
}

export async function* measure(): AsyncGenerator<Figure> {
  yield* measureDuels();
  yield* measureParties();
}
