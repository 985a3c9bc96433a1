// Fits the chain network to samples, by gradient descent with Adam.
import { BIASES, HIDDEN_UNITS, type Network, OUTPUTS, predict } from "../../src/bot/network.ts";

export interface Sample {
  readonly features: Float64Array;
  readonly target: number;
}

const hidden = new Float64Array(HIDDEN_UNITS);

export const estimate = (network: Network, features: Float64Array) => predict(network, features, hidden);

function addGradient(network: Network, { features, target }: Sample, gradient: Float64Array): void {
  const value = estimate(network, features);
  // High values are the noisiest, and would otherwise drown out what there is to learn about low wells.
  const error = (value - target) / (1 + Math.abs(value));
  const add = (at: number, amount: number) => {
    gradient[at] = (gradient[at] ?? 0) + amount;
  };
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    const activation = hidden[unit] ?? 0;
    if (activation === 0) continue;
    const unitError = error * (network[OUTPUTS + unit] ?? 0);
    add(OUTPUTS + unit, error * activation);
    add(BIASES + unit, unitError);
    for (let index = 0; index < features.length; index++) {
      add(index * HIDDEN_UNITS + unit, unitError * (features[index] ?? 0));
    }
  }
}

/** Returns a function that moves the network one step towards a batch of samples. */
export function createFitter(network: Network): (batch: readonly Sample[], rate: number) => void {
  const gradient = new Float64Array(network.length);
  const means = new Float64Array(network.length);
  const squares = new Float64Array(network.length).fill(1);
  return (batch, rate) => {
    gradient.fill(0);
    for (const sample of batch) addGradient(network, sample, gradient);
    for (let at = 0; at < network.length; at++) {
      const slope = gradient[at] ?? 0;
      const mean = 0.9 * (means[at] ?? 0) + 0.1 * slope;
      const square = 0.99 * (squares[at] ?? 0) + 0.01 * slope * slope;
      means[at] = mean;
      squares[at] = square;
      network[at] = (network[at] ?? 0) - (rate * mean) / (Math.sqrt(square) + 1e-6);
    }
  };
}
