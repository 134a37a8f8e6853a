import { type LudoOptions, type PawnCount, pawnCount } from '../../rules/ludo/options.ts';
import { type BoardId, trackOf } from '../../rules/ludo/track.ts';
import corrections from './corrections.json' with { type: 'json' };

/** The games that share one correction. */
export interface Table {
  readonly board: BoardId;
  readonly pawns: PawnCount;
  readonly players: 2 | 3 | 4 | 'teams';
}

/** A weight for each of `termsOf`. */
export type Correction = readonly number[];

/** Leaves every share as it is. */
export const NO_CORRECTION: Correction = [1, 0, 0];

type TableKey = `${BoardId}/${Table['players']}/${PawnCount}`;

export const CORRECTIONS: Readonly<Record<TableKey, Correction>> = corrections;

export function keyOf({ board, players, pawns }: Table): TableKey {
  return `${board}/${players}/${pawns}`;
}

export function correctionFor(options: LudoOptions): Correction {
  const players = options.teams ? 'teams' : (options.players.length as 2 | 3 | 4);
  return CORRECTIONS[keyOf({ board: trackOf(options).squares, players, pawns: pawnCount(options) })];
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
