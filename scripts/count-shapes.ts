// `npm run shapes` counts the shapes in the bot's own chains, and how those chains grow. The course follows the counts.

import { sum } from "../harness/statistics.ts";
import { bestMove } from "../src/bot/choose.ts";
import type { Observation } from "../src/bot/observation.ts";
import { growthOf, shapesOf } from "../src/bot/shapes.ts";
import { traceMove } from "../src/bot/trace.ts";
import { playUntimed, seededPieces } from "../src/bot/untimed-game.ts";
import { waitingChainIn } from "../src/bot/waiting.ts";
import type { Move } from "../src/engine/piece.ts";
import { modeRules } from "../src/modes/setup.ts";

const GAMES = 30;
const PIECES = 200;
/** A shorter chain is mostly luck. */
const MIN_STEPS = 3;

const counts = { shapes: new Map<string, number>(), growth: new Map<string, number>() };
const count = (tally: Map<string, number>, name: string) => tally.set(name, (tally.get(name) ?? 0) + 1);

function chooseAndCount(observation: Observation): Move {
  const move = traceMove(observation, bestMove(observation, { aim: "chain", skill: 4 }));
  const before = waitingChainIn(observation, observation.board);
  if (move.steps >= MIN_STEPS) for (const shape of shapesOf(move)) count(counts.shapes, shape);
  if (move.steps === 0 && before.steps >= MIN_STEPS)
    count(counts.growth, growthOf(before, waitingChainIn(observation, move.after)));
  return move;
}

const rules = modeRules("practice");
for (let seed = 1; seed <= GAMES; seed++)
  Array.from(playUntimed({ ...rules, pieces: seededPieces(seed, PIECES, rules.colours) }, chooseAndCount));

for (const [heading, tally] of Object.entries(counts)) {
  const total = sum([...tally.values()]);
  console.log(`${heading}, of ${total}:`);
  for (const [name, times] of [...tally].sort((one, other) => other[1] - one[1]))
    console.log(`  ${name.padEnd(14)}${Math.round((100 * times) / total)}%`);
}
