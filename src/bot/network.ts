// An evaluation for long chains, by a small neural network. `npm run tune -- network` trains it.
import { createFeatures, describeWell, FEATURE_COUNT, LEARNED_WELL } from "./features.ts";
import STORED from "./network.json" with { type: "json" };
import type { Evaluator } from "./search.ts";

/** The count must be a multiple of four, since `predict` works on four units at a time. */
export const HIDDEN_UNITS = 16;

/** The offsets in a network of the hidden units' biases, and of their output weights. */
export const BIASES = FEATURE_COUNT * HIDDEN_UNITS;
export const OUTPUTS = BIASES + HIDDEN_UNITS;

/** A row for each feature, one of biases and one for the output, each with a number for every hidden unit. */
export type Network = Float64Array;

/** The file holds whole thousandths, which keeps it small. */
export const STORED_SCALE = 1000;

export const TRAINED_NETWORK: Network = Float64Array.from(STORED.flat(), (weight) => weight / STORED_SCALE);

/**
 * The rewards to come from a well, leaving the hidden units' values in `hidden`. It only adds and multiplies, so every
 * machine gets the same number.
 */
export function predict(network: Network, features: Float64Array, hidden: Float64Array): number {
  // Four units at a time, so that the processor can work on four sums at once.
  for (let unit = 0; unit < HIDDEN_UNITS; unit += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let index = 0, at = unit; index < features.length; index++, at += HIDDEN_UNITS) {
      const feature = features[index] ?? 0;
      first += feature * (network[at] ?? 0);
      second += feature * (network[at + 1] ?? 0);
      third += feature * (network[at + 2] ?? 0);
      fourth += feature * (network[at + 3] ?? 0);
    }
    hidden[unit] = first;
    hidden[unit + 1] = second;
    hidden[unit + 2] = third;
    hidden[unit + 3] = fourth;
  }
  let value = 0;
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    const activation = Math.max((hidden[unit] ?? 0) + (network[BIASES + unit] ?? 0), 0);
    hidden[unit] = activation;
    value += activation * (network[OUTPUTS + unit] ?? 0);
  }
  return value;
}

/** A chain's reward doubles with each step, so that one long chain is worth more than several short ones. */
export function rewardOf(steps: number): number {
  return ((1 << steps) - 1) / 2048;
}

/** A chain that meets a goal is worth as much as one this long. */
const STEPS_OF_GOAL = 14;
const PATIENCE_WITH_GOAL = 0.9;

export function networkEvaluator(network: Network, goal = Infinity): Evaluator {
  const features = createFeatures(LEARNED_WELL);
  const hidden = new Float64Array(HIDDEN_UNITS);
  return {
    patience: goal === Infinity ? 1 : PATIENCE_WITH_GOAL,
    valueOfChain: (steps) => rewardOf(steps >= goal ? Math.max(steps, STEPS_OF_GOAL) : steps),
    valueOfWell(well) {
      describeWell(well, features);
      return predict(network, features.values, hidden);
    },
  };
}
