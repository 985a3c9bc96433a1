// `npm run tune -- AIM [GENERATIONS]` improves one aim's weights in src/bot/weights.json, by a simple evolution strategy.
import { readFileSync, writeFileSync } from "node:fs";
import { register } from "node:module";
import { mean } from "../bench/statistics.ts";

register("./source-as-built.js", import.meta.url);
const { searchMoves } = await import("../src/bot/search.ts");
const { playUntimed, seededPieces } = await import("../src/bot/untimed-game.ts");
const { modeRules } = await import("../src/modes/table.ts");
const { createRandom, drawBelow } = await import("../src/engine/random.ts");

const FILE = new URL("../src/bot/weights.json", import.meta.url);
const POPULATION = 48;
const ELITE = 12;

/** Tuning takes its seeds from here up, and the benchmarks take theirs from below. */
const FIRST_SEED = 1_000_000;

const TRIALS = {
  // A lost game is too rare to learn from in a full well, so it plays in a low one.
  survive: {
    height: 5,
    pieces: 400,
    games: 8,
    effort: { depth: 2, futures: 0, nodes: 0 },
    fitness: (turns) => turns.length,
  },
  // The longest chain alone is too much a matter of luck, so every long one counts, by its cube.
  chain: {
    height: 13,
    pieces: 200,
    games: 1,
    effort: { depth: 4, futures: 5, nodes: 1800 },
    fitness: (turns) => mean(turns.map(({ steps }) => steps ** 3)) - (turns.at(-1).isOver ? 20 : 0),
  },
};

const [aim, generations = "10"] = process.argv.slice(2);
if (!Object.hasOwn(TRIALS, aim ?? "") || !/^\d+$/.test(generations)) {
  console.error(`usage: npm run tune -- ${Object.keys(TRIALS).join("|")} [GENERATIONS]`);
  process.exit(2);
}

const { height, pieces, games, effort, fitness } = TRIALS[aim];
const rules = modeRules("practice", { width: 6, height });
const random = createRandom(1);
let seed = FIRST_SEED;

function fitnessOf(weights) {
  const play = () => {
    const game = { ...rules, pieces: seededPieces(seed++, pieces, rules.colours) };
    return fitness([
      ...playUntimed(game, (observation) => searchMoves(observation, weights, effort, random)[0]),
    ]);
  };
  return mean(Array.from({ length: games }, play));
}

/** Nearly normal, with a deviation of 1. */
const noise = () => 6 * mean(Array.from({ length: 3 }, () => drawBelow(random, 1000) / 999 - 0.5));

const read = () => JSON.parse(readFileSync(FILE, "utf8"));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));

let centre = read()[aim];
// A weight of 0 is a feature that is turned off, and stays so. The goal and the patience are choices, not things to learn.
const spread = mapValues(centre, (weight, name) =>
  ["goal", "patience"].includes(name) ? 0 : 0.4 * Math.abs(weight),
);
for (let generation = 1; generation <= Number(generations); generation++) {
  const tried = Array.from({ length: POPULATION }, () =>
    mapValues(centre, (weight, name) => weight + spread[name] * noise()),
  )
    .map((weights) => ({ weights, fitness: fitnessOf(weights) }))
    .sort((one, other) => other.fitness - one.fitness);
  const elite = tried.slice(0, ELITE);
  centre = mapValues(centre, (_, name) =>
    Number(mean(elite.map(({ weights }) => weights[name])).toPrecision(3)),
  );
  writeFileSync(FILE, `${JSON.stringify({ ...read(), [aim]: centre }, null, 2)}\n`);
  console.log(`generation ${generation}: mean fitness ${mean(tried.map((one) => one.fitness)).toFixed(1)}`);
}
