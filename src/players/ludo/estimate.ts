import { bySeat, PARTNER, type Seat } from '../../rules/ludo/board.ts';
import type { LudoOptions } from '../../rules/ludo/options.ts';
import type { LudoState } from '../../rules/ludo/state.ts';
import { trackOf } from '../../rules/ludo/track.ts';
import { corrected, correctionFor, normalised } from './correction.ts';
import { chanceToWin } from './evaluate.ts';
import { WEIGHTS } from './weights.ts';

/** Those who win together: a seat, or two partners. */
export type Side = readonly [Seat, ...Seat[]];

export function sidesOf({ players, teams }: LudoOptions): Side[] {
  return teams ? players.slice(0, 2).map((seat) => [seat, PARTNER[seat]]) : players.map((seat) => [seat]);
}

/** Hard's evaluation favours whoever asks, so each side asks for itself, and gets its share of the answers' sum. */
export function sharesIn(state: LudoState): number[] {
  const weights = WEIGHTS[trackOf(state.options).squares];
  return normalised(sidesOf(state.options).map(([seat]) => chanceToWin(weights, state, seat)));
}

/** Each seat's chance to come first, while a roll is due and nobody has. */
export function estimateChances(state: LudoState): Record<Seat, number> {
  const sides = sidesOf(state.options);
  const chances = corrected(sharesIn(state), correctionFor(state.options));
  return bySeat((seat) => chances[sides.findIndex((side) => side.includes(seat))] ?? 0);
}
