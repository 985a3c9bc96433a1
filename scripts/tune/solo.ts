// Improves one aim's weights in src/bot/weights.json, by an evolution strategy.
import { readFileSync, writeFileSync } from "node:fs";
import { mean } from "../../harness/statistics.ts";
import { type Weights, weightedEvaluator } from "../../src/bot/evaluate.ts";
import type { Observation } from "../../src/bot/observation.ts";
import { type Effort, searchMoves } from "../../src/bot/search.ts";
import type { Aim } from "../../src/bot/skills.ts";
import { type PlayedMove, playUntimed, seededPieces } from "../../src/bot/untimed-game.ts";
import type { Move } from "../../src/engine/piece.ts";
import { createRandom, drawBelow } from "../../src/engine/random.ts";
import { modeRules } from "../../src/modes/setup.ts";

const FILE = new URL("../../src/bot/weights.json", import.meta.url);
const POPULATION = 48;
const ELITE = 12;

/** The tuner uses seeds from here up, so that the benchmarks' seeds are never trained on. */
export const FIRST_SEED = 1_000_000;

/** These are design choices, so they are not tuned. */
const FIXED_WEIGHTS: readonly (keyof Weights)[] = ["goal", "patience"];

interface Trial {
  readonly aim: Aim;
  readonly height: number;
  readonly pieces: number;
  readonly games: number;
  readonly effort: Effort;
  fitness(turns: readonly PlayedMove[]): number;
}

export const TRIALS: readonly Trial[] = [
  // In a full-height well the bot loses too rarely to learn from, so this plays in a low one.
  {
    aim: "survive",
    height: 5,
    pieces: 400,
    games: 8,
    effort: { depth: 2, futures: 0, nodes: 0 },
    fitness: (turns) => turns.length,
  },
  // The longest chain alone is too noisy, so every chain counts, by the cube of its length.
  {
    aim: "chain",
    height: 13,
    pieces: 200,
    games: 1,
    effort: { depth: 4, futures: 5, nodes: 1800 },
    fitness: (turns) => mean(turns.map(({ steps }) => steps ** 3)) - (turns.at(-1)?.isOver ? 20 : 0),
  },
];

const random = createRandom(1);
let seed = FIRST_SEED;

function fitnessOf(weights: Weights, { height, pieces, games, effort, fitness }: Trial): number {
  const rules = modeRules("practice", { width: 6, height });
  const evaluator = weightedEvaluator(rules, weights);
  function choose(observation: Observation): Move {
    const [best] = searchMoves(observation, evaluator, effort, random);
    if (best === undefined) throw new Error("the entry column is always reachable");
    return best;
  }
  const play = () => playUntimed({ ...rules, pieces: seededPieces(seed++, pieces, rules.colours) }, choose);
  return mean(Array.from({ length: games }, () => fitness([...play()])));
}

/** Close to a normal distribution, with a standard deviation of 1. */
const noise = () => 6 * mean(Array.from({ length: 3 }, () => drawBelow(random, 1000) / 999 - 0.5));

const readWeights = (): Record<Aim, Weights> => JSON.parse(readFileSync(FILE, "utf8"));

function mapWeights(weights: Weights, change: (weight: number, name: keyof Weights) => number): Weights {
  const changed = { ...weights };
  for (const name of Object.keys(weights) as (keyof Weights)[]) changed[name] = change(weights[name], name);
  return changed;
}

export function tuneSolo(trial: Trial, generations: number): void {
  let centre = readWeights()[trial.aim];
  // The spread is proportional, so a feature that is turned off with a weight of 0 stays off.
  const spread = mapWeights(centre, (weight, name) =>
    FIXED_WEIGHTS.includes(name) ? 0 : 0.4 * Math.abs(weight),
  );
  for (let generation = 1; generation <= generations; generation++) {
    const tried = Array.from({ length: POPULATION }, () =>
      mapWeights(centre, (weight, name) => weight + spread[name] * noise()),
    )
      .map((weights) => ({ weights, fitness: fitnessOf(weights, trial) }))
      .sort((one, other) => other.fitness - one.fitness);
    const elite = tried.slice(0, ELITE);
    centre = mapWeights(centre, (_, name) =>
      Number(mean(elite.map(({ weights }) => weights[name])).toPrecision(3)),
    );
    writeFileSync(FILE, `${JSON.stringify({ ...readWeights(), [trial.aim]: centre }, null, 2)}\n`);
    console.log(`generation ${generation}: mean fitness ${mean(tried.map((one) => one.fitness)).toFixed(1)}`);
  }
}
