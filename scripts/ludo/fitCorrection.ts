import { type Correction, corrected, NO_CORRECTION, termsOf } from '../../src/players/ludo/correction.ts';
import { sharesIn, sidesOf } from '../../src/players/ludo/estimate.ts';
import type { HardGame } from './hardGames.ts';

/** The sides' shares in one position, and the index of the side that went on to win. */
export interface Case {
  readonly shares: readonly number[];
  readonly winner: number;
}

/** A slight pull toward no correction. With two sides the first two terms say the same, and only this settles them. */
const PULL = 10;
const ROUNDS = 8;

/** Only positions with a roll due are estimated. The others take their chances from those. */
export function casesOf({ states, winners }: HardGame): Case[] {
  return states
    .filter(({ dice }) => dice.length === 0)
    .map((state) => ({
      shares: sharesIn(state),
      winner: sidesOf(state.options).findIndex(([seat]) => winners.includes(seat)),
    }));
}

function plus(sum: readonly number[], times: number, added: readonly number[]): number[] {
  return sum.map((value, index) => value + times * (added[index] ?? 0));
}

/** Solves linear equations, each a row that ends with its right side. The diagonal must be safe to divide by. */
function solve(equations: readonly number[][]): number[] {
  const solved = equations.reduce((rows, _, pivot) => {
    const chosen = rows[pivot] ?? [];
    const unit = chosen.map((value) => value / (chosen[pivot] ?? 1));
    return rows.map((row, index) => (index === pivot ? unit : plus(row, -(row[pivot] ?? 0), unit)));
  }, equations);
  return solved.map((row) => row.at(-1) ?? 0);
}

/** One step of Newton's method. Each row holds the likelihood's curvature by one weight, and then its slope. */
function improve(correction: Correction, cases: readonly Case[]): Correction {
  let rows = plus(NO_CORRECTION, -1, correction).map((back, row) => [
    ...correction.map((_, column) => PULL * Number(row === column)),
    PULL * back,
  ]);
  for (const { shares, winner } of cases) {
    const chances = corrected(shares, correction);
    const terms = shares.map(termsOf);
    const mean = terms.reduce((sum, own, side) => plus(sum, chances[side] ?? 0, own), [0, 0, 0]);
    for (const [side, own] of terms.entries()) {
      const offsets = plus(own, -1, mean);
      const added = [...offsets.map((offset) => offset * (chances[side] ?? 0)), Number(side === winner)];
      rows = rows.map((row, index) => plus(row, offsets[index] ?? 0, added));
    }
  }
  return plus(correction, 1, solve(rows));
}

/** The correction under which these winners were likeliest. */
export function fitCorrection(cases: readonly Case[]): Correction {
  let correction = NO_CORRECTION;
  for (let round = 0; round < ROUNDS; round += 1) {
    correction = improve(correction, cases);
  }
  return correction.map((weight) => Number(weight.toFixed(3)));
}
