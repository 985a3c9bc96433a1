// Rounds between the ladder's opponents. docs/versus.md gives the method.

import { hashState } from "../src/engine/hash.ts";
import type { Pair } from "../src/engine/rules.ts";
import { copyState, type GameState } from "../src/engine/state.ts";
import { SKILL_LEVELS, type SkillLevel } from "../src/modes/options.ts";
import { playBotRound, type Round } from "./bot-round.ts";
import type { Figure } from "./figure.ts";
import { elapsedMs, median } from "./statistics.ts";

const ROUNDS = 100;

/** A round in which both top out does not count, and another is played. */
function playRounds(skills: Pair<SkillLevel>) {
  const rounds: Round[] = [];
  for (let seed = 1; rounds.length < ROUNDS; seed++) {
    const round = playBotRound(skills, seed);
    if (round.winner !== null) rounds.push(round);
  }
  return {
    won: rounds.filter(({ winner }) => winner === 0).length,
    seconds: median(rounds.map(({ seconds }) => seconds)),
  };
}

export function* measure(): Generator<Figure> {
  for (const skill of SKILL_LEVELS) {
    const below = SKILL_LEVELS.find((other) => other === skill - 1);
    if (below === undefined) continue;
    const { won } = playRounds([skill, below]);
    yield {
      key: `wins${skill}Over${below}`,
      label: `opponent ${skill} against ${below}: rounds won`,
      value: won,
      unit: `of ${ROUNDS}`,
      min: 70,
    };
  }
  for (const skill of SKILL_LEVELS) {
    const { won, seconds } = playRounds([skill, skill]);
    yield {
      key: `firstWins${skill}`,
      label: `opponent ${skill} against itself: the first side won`,
      value: won,
      unit: `of ${ROUNDS}`,
      min: 40,
      max: 60,
    };
    yield {
      key: `medianSeconds${skill}`,
      label: "  the median round",
      value: seconds,
      unit: "s",
      min: 60,
      max: 180,
    };
  }
  const { state } = playBotRound([3, 3], 1);
  // The milliseconds for 1,000 calls are the microseconds for one.
  const microseconds = (work: (state: GameState) => unknown) =>
    median(
      Array.from({ length: 21 }, () => elapsedMs(() => Array.from({ length: 1000 }, () => work(state)))),
    );
  yield { key: "copyMicroseconds", label: "copying a match", value: microseconds(copyState), unit: "µs" };
  yield { key: "hashMicroseconds", label: "hashing one", value: microseconds(hashState), unit: "µs" };
}
