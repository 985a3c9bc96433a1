// Improves src/bot/versus-weights.json by self-play, with SPSA: every value is nudged up or down at random, that bot
// plays the one with the opposite nudges, and the values move a little towards the winner's.

import { writeFileSync } from "node:fs";
import { opponentEntrant } from "../../src/arena/entrant.ts";
import { playSeries } from "../../src/arena/series.ts";
import { OPPONENTS } from "../../src/bot/opponents.ts";
import START from "../../src/bot/versus-weights.json" with { type: "json" };
import { itemAt } from "../../src/engine/lists.ts";
import { createRandom, drawBelow, hashOf } from "../../src/engine/random.ts";
import { FIRST_SEED } from "./solo.ts";

type Values = typeof START;

const FILE = new URL("../../src/bot/versus-weights.json", import.meta.url);
const SEEDS_A_GENERATION = 200;

/** The share of a nudge that a win keeps. It falls from the first to the last, so that the values settle. */
const RATE = { first: 0.05, last: 0.005 };

/** About the least change that shows in play. A value with none is not tuned. */
const NUDGES: { readonly [Group in keyof Values]: Partial<Values[Group]> } = {
  weights: {
    jewel: 1,
    crowding: 0.04,
    danger: 0.8,
    cornered: 6,
    bump: 0.15,
    stacked: 0.6,
    gapped: 0.5,
    beside: 0.5,
    diagonal: 0.5,
    near: 0.4,
    opening: 0.5,
    potential: 5,
    potentialJewel: 0.5,
    potentialWay: 1.5,
    shortChain: 3,
    patience: 0.02,
  },
  tactics: {
    meter: 0.35,
    fear: 1,
    caution: 1.5,
    kill: 40,
    boldness: 1.5,
    strikeAt: 1,
    savesUp: 1.5,
    harass: 0.35,
    wary: 0.3,
    spill: 1,
    defendAt: 1,
  },
};

type Change = (value: number, nudge: number, name: string) => number;

function mapGroup<Group extends Record<string, number>>(
  group: Group,
  nudges: Partial<Group>,
  change: Change,
) {
  const changed = Object.entries(group).map(([name, value]) => [
    name,
    change(value, nudges[name] ?? 0, name),
  ]);
  return { ...group, ...Object.fromEntries(changed) } as Group;
}

function mapValues({ weights, tactics }: Values, change: Change): Values {
  return {
    weights: mapGroup(weights, NUDGES.weights, change),
    tactics: mapGroup(tactics, NUDGES.tactics, change),
  };
}

/** Lucero plays nearly as the strongest does, for a fraction of the work. */
function luceroWith({ weights, tactics }: Values) {
  const lucero = OPPONENTS[5];
  return opponentEntrant({ ...lucero, judgement: { ...lucero.judgement, weights }, tactics });
}

export async function tuneVersus(generations: number): Promise<void> {
  // A second run starts from other values, and so plays other seeds.
  const random = createRandom(hashOf(JSON.stringify(START)));
  const drawSeed = () => FIRST_SEED + drawBelow(random, 1e9);
  const names = [...Object.keys(START.weights), ...Object.keys(START.tactics)];
  let centre = START;
  for (let generation = 1; generation <= generations; generation++) {
    const rate = RATE.first + ((RATE.last - RATE.first) * generation) / generations;
    for (let played = 0; played < SEEDS_A_GENERATION; played++) {
      const raised = new Set(names.filter(() => drawBelow(random, 2) === 0));
      const moved = (by: number) =>
        mapValues(centre, (value, nudge, name) => value + (raised.has(name) ? by : -by) * nudge);
      const { wins } = await playSeries([luceroWith(moved(1)), luceroWith(moved(-1))], {
        rounds: 2,
        seed: drawSeed(),
      });
      centre = moved((rate * (itemAt(wins, 0) - itemAt(wins, 1))) / 2);
    }
    const rounded = mapValues(centre, (value) => Number(value.toPrecision(3)));
    writeFileSync(FILE, `${JSON.stringify(rounded, null, 2)}\n`);
    console.log(`generation ${generation} of ${generations}`);
  }
  const { wins } = await playSeries([luceroWith(centre), luceroWith(START)], {
    rounds: 200,
    seed: drawSeed(),
  });
  console.log(`the new values against the old: ${wins.join("–")}`);
}
