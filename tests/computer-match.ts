import { rankMoves } from "../src/bot/choose.ts";
import { createOpponent } from "../src/bot/hands.ts";
import { createMatch, eachSeat, tickMatch } from "../src/engine/match.ts";
import { record } from "../src/formats/tape.ts";
import { modeRules } from "../src/modes/table.ts";

const askAtOnce = (observation, style, hear) => hear(rankMoves(observation, style));

/** One round between two computer players, through their own inputs. `winner` is -1 if both top out. */
export function playRound(skills, seed) {
  const match = createMatch(modeRules("versus-cpu"), seed);
  const hands = eachSeat((seat) => createOpponent(match, seat, skills[seat], askAtOnce));
  const recorder = { rules: match.rules, seed, inputs: [], ticks: 0, lastAt: 0 };
  const attacks = [[], []];
  while (match.ticksToRound === 0) {
    const inputs = eachSeat((seat) => hands[seat]());
    record(recorder, ...inputs);
    const events = tickMatch(match, inputs);
    for (const [seat, own] of events.entries())
      attacks[seat].push(...own.filter(({ kind }) => kind === "attack").map(({ rows }) => rows));
  }
  return {
    winner: match.sides.findIndex(({ wins }) => wins > 0),
    seconds: match.sides[0].game.ticks / 60,
    attacks,
    match,
    recorder,
  };
}
