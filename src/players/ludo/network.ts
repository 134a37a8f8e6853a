import { FEATURE_COUNT } from './features.ts';

/** A network with one hidden layer, which turns a colour's features into a score. */
export const UNITS = 16;

/** One flat list: each feature's weight in each unit, then the units' biases, then their weights in the score. */
export type Weights = Float64Array;
export const BIASES = FEATURE_COUNT * UNITS;
export const OUTPUTS = BIASES + UNITS;
export const WEIGHT_COUNT = OUTPUTS + UNITS;

/** Each unit's activation, between -1 and 1. */
export function activations(weights: Weights, features: readonly number[]): number[] {
  const units: number[] = [];
  for (let unit = 0; unit < UNITS; unit += 1) {
    units.push(weights[BIASES + unit] ?? 0);
  }
  for (let index = 0; index < FEATURE_COUNT; index += 1) {
    const feature = features[index] ?? 0;
    if (feature !== 0) {
      for (let unit = 0; unit < UNITS; unit += 1) {
        units[unit] = (units[unit] ?? 0) + feature * (weights[index * UNITS + unit] ?? 0);
      }
    }
  }
  return units.map((sum) => sum / Math.sqrt(1 + sum * sum));
}

export function scoreOf(weights: Weights, units: readonly number[]): number {
  return units.reduce((sum, activation, unit) => sum + activation * (weights[OUTPUTS + unit] ?? 0), 0);
}
