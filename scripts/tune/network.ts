// Trains the chain network from nothing by self-play, with TD(λ), and writes it to src/bot/network.json.
import { writeFileSync } from "node:fs";
import { mean } from "../../harness/statistics.ts";
import { createFeatures, describeWell, fifthPowerOf, LEARNED_WELL } from "../../src/bot/features.ts";
import {
  HIDDEN_UNITS,
  type Network,
  networkEvaluator,
  OUTPUTS,
  rewardOf,
  STORED_SCALE,
} from "../../src/bot/network.ts";
import type { Observation } from "../../src/bot/observation.ts";
import { type Effort, searchMoves } from "../../src/bot/search.ts";
import { BOTH_PIECES, THIS_PIECE } from "../../src/bot/skills.ts";
import { playUntimed, seededPieces } from "../../src/bot/untimed-game.ts";
import { wellOf } from "../../src/engine/board.ts";
import type { Move } from "../../src/engine/piece.ts";
import { createRandom, drawBelow } from "../../src/engine/random.ts";
import { modeRules } from "../../src/modes/setup.ts";
import { createFitter, estimate, type Sample } from "./fit.ts";
import { FIRST_SEED } from "./solo.ts";

const FILE = new URL("../../src/bot/network.json", import.meta.url);
const PIECES = 200;
const DISCOUNT = 0.97;
const LAMBDA = 0.7;
const BATCH = 64;
/** How many of the latest samples are learned from, and how often each is used on average. */
const MEMORY = 40_000;
const USES = 10;
const REPORT_EVERY = 100;

interface Stage {
  readonly effort: Effort;
  readonly games: number;
  readonly rate: number;
  /** What a chain is worth, and what losing the game is. */
  readonly reward: (steps: number) => number;
  readonly loss: number;
}

const GENTLE = { reward: fifthPowerOf, loss: -1 };
const STEEP = { reward: rewardOf, loss: -2 };

/** Cheap games and a gentle reward teach it to build at all. Better games then bring it to the long chains. */
const STAGES: readonly Stage[] = [
  { effort: THIS_PIECE, games: 800, rate: 0.002, ...GENTLE },
  { effort: { ...BOTH_PIECES, candidates: 5 }, games: 800, rate: 0.001, ...GENTLE },
  { effort: { ...BOTH_PIECES, candidates: 8 }, games: 700, rate: 0.001, ...STEEP },
  { effort: { ...BOTH_PIECES, candidates: 12 }, games: 500, rate: 0.0004, ...STEEP },
];
const SEEDS_A_STAGE = 10_000;

const rules = modeRules("practice", { width: LEARNED_WELL.width, height: LEARNED_WELL.height });

/** Plays a game, and gives each well in it with the rewards that followed. */
function playGame(network: Network, { effort, reward, loss }: Stage, seed: number) {
  const [evaluator, features] = [
    { ...networkEvaluator(network), valueOfChain: reward },
    createFeatures(rules),
  ];
  const random = createRandom(seed);
  const wells: Float64Array[] = [];
  function choose(observation: Observation): Move {
    describeWell(wellOf(observation, observation.board), features);
    wells.push(features.values.slice());
    const [best] = searchMoves(observation, evaluator, effort, random);
    if (best === undefined) throw new Error("the entry column is always reachable");
    return best;
  }
  const turns = [...playUntimed({ ...rules, pieces: seededPieces(seed, PIECES, rules.colours) }, choose)];
  const samples: Sample[] = [];
  let later = loss;
  for (const [index, well] of [...wells.entries()].reverse()) {
    const expected = estimate(network, well);
    // A game that runs out of pieces has no outcome, so the network's own estimate stands for it.
    const target = index === PIECES - 1 ? expected : reward(turns[index]?.steps ?? 0) + DISCOUNT * later;
    samples.push({ features: well, target });
    later = LAMBDA * target + (1 - LAMBDA) * expected;
  }
  return { samples, longest: Math.max(...turns.map(({ steps }) => steps)) };
}

function trainStage(network: Network, stage: Stage, firstSeed: number): void {
  const { effort, games, rate } = stage;
  const [fit, random] = [createFitter(network), createRandom(firstSeed)];
  const memory: Sample[] = [];
  const longest: number[] = [];
  let stored = 0;
  for (let game = 1; game <= games; game++) {
    const played = playGame(network, stage, firstSeed + game);
    for (const sample of played.samples) memory[stored++ % MEMORY] = sample;
    for (let used = 0; used < USES * played.samples.length; used += BATCH) {
      const batch = Array.from({ length: BATCH }, () => memory[drawBelow(random, memory.length)]);
      fit(
        batch.filter((sample) => sample !== undefined),
        rate * (1 - (0.8 * game) / games),
      );
    }
    longest.push(played.longest);
    if (game % REPORT_EVERY === 0)
      console.log(`depth ${effort.depth}, game ${game}: mean longest chain ${mean(longest.splice(0))}`);
  }
}

function randomNetwork(): Network {
  const random = createRandom(FIRST_SEED);
  return Float64Array.from({ length: OUTPUTS + HIDDEN_UNITS }, () => (drawBelow(random, 2001) - 1000) / 8000);
}

export function trainNetwork(): void {
  const network = randomNetwork();
  for (const [index, stage] of STAGES.entries())
    trainStage(network, stage, FIRST_SEED + index * SEEDS_A_STAGE);
  const rows = Array.from({ length: network.length / HIDDEN_UNITS }, (_, row) =>
    network
      .slice(row * HIDDEN_UNITS, (row + 1) * HIDDEN_UNITS)
      .map((weight) => Math.round(STORED_SCALE * weight)),
  );
  writeFileSync(FILE, `[\n${rows.map((row) => `  [${row.join(", ")}]`).join(",\n")}\n]\n`);
}
