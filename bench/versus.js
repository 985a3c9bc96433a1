// Rounds between the computer's players. docs/versus.md gives the method.
import { SKILL_LEVELS } from "../src/bot/skills.ts";
import { hashMatch } from "../src/engine/hash.ts";
import { copyMatch } from "../src/engine/match.ts";
import { playRound } from "../tests/computer-match.ts";
import { elapsedMs, median } from "./statistics.ts";

const ROUNDS = 100;

/** A round in which both top out does not count, and another is played. */
function playRounds(skills) {
  const rounds = [];
  for (let seed = 1; rounds.length < ROUNDS; seed++) {
    const round = playRound(skills, seed);
    if (round.winner >= 0) rounds.push(round);
  }
  return {
    won: rounds.filter(({ winner }) => winner === 0).length,
    seconds: median(rounds.map(({ seconds }) => seconds)),
  };
}

export function* measure() {
  for (const skill of SKILL_LEVELS.slice(1)) {
    const { won } = playRounds([skill, skill - 1]);
    yield {
      key: `wins${skill}Over${skill - 1}`,
      what: `opponent ${skill} against ${skill - 1}: rounds won`,
      value: won,
      unit: `of ${ROUNDS}`,
      least: 70,
    };
  }
  for (const skill of SKILL_LEVELS) {
    const { won, seconds } = playRounds([skill, skill]);
    yield {
      key: `firstWins${skill}`,
      what: `opponent ${skill} against itself: the first side won`,
      value: won,
      unit: `of ${ROUNDS}`,
      least: 40,
      most: 60,
    };
    yield {
      key: `medianSeconds${skill}`,
      what: "  the median round",
      value: seconds,
      unit: "s",
      least: 60,
      most: 180,
    };
  }
  const { match } = playRound([3, 3], 1);
  const microseconds = (work) =>
    median(
      Array.from({ length: 21 }, () => elapsedMs(() => Array.from({ length: 1000 }, () => work(match)))),
    );
  yield { key: "copyMicroseconds", what: "copying a match", value: microseconds(copyMatch), unit: "µs" };
  yield { key: "hashMicroseconds", what: "hashing one", value: microseconds(hashMatch), unit: "µs" };
}
