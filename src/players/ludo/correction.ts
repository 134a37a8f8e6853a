import type { LudoOptions } from '../../rules/ludo/options.ts';
import { type BoardId, trackOf } from '../../rules/ludo/track.ts';
import corrections from './corrections.json' with { type: 'json' };

/** The games that share one correction. */
export interface Table {
  readonly board: BoardId;
  readonly players: 2 | 3 | 4 | 'teams';
}

/** A weight for each of `termsOf`. */
export type Correction = readonly number[];

/** Leaves every share as it is. */
export const NO_CORRECTION: Correction = [1, 0, 0];

export const CORRECTIONS: Readonly<Record<`${BoardId}/${Table['players']}`, Correction>> = corrections;

export function correctionFor(options: LudoOptions): Correction {
  const players = options.teams ? 'teams' : (options.players.length as 2 | 3 | 4);
  return CORRECTIONS[`${trackOf(options).squares}/${players}`];
}

/** They bend the low end, the high end and the middle of the scale. */
export function termsOf(share: number): number[] {
  return [Math.log(share), -Math.log(Math.max(1 - share, Number.EPSILON)), share];
}

export function normalised(amounts: readonly number[]): number[] {
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return amounts.map((amount) => amount / total);
}

/** Turns the sides' shares into their chances, which add up to 1 as well. */
export function corrected(shares: readonly number[], correction: Correction): number[] {
  const scoreOf = (share: number): number =>
    termsOf(share).reduce((sum, term, index) => sum + term * (correction[index] ?? 0), 0);
  return normalised(shares.map((share) => Math.exp(scoreOf(share))));
}
