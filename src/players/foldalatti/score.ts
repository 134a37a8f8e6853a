import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { Outcome } from '../analysis.ts';

/** How good a position is for one side. A forced result outweighs any estimate, and an earlier win a later one. */
export type Score = number;

export const BEYOND_ANY_SCORE: Score = 30_000;
const WIN: Score = 20_000;
const LEAST_WIN: Score = 10_000;

/** A game that is won (above 0), drawn or lost once `lastTurn` turns have been played. */
export function scoreOfEnd(lead: number, lastTurn: number): Score {
  return lead === 0 ? 0 : Math.sign(lead) * (WIN - lastTurn);
}

export function isForced(score: Score): boolean {
  return Math.abs(score) >= LEAST_WIN;
}

export function lastTurnOf(forced: Score): number {
  return WIN - Math.abs(forced);
}

/** An estimate counts as a draw. */
export function outcomeOf(score: Score): Outcome {
  if (!isForced(score)) {
    return 'draw';
  }
  return score > 0 ? 'win' : 'loss';
}

export function scoreOfFinished({ ending, turns }: BlockState, side: Colour): Score {
  return ending?.result === 'draw' ? 0 : scoreOfEnd(ending?.result === side ? 1 : -1, turns);
}

/** What the strongest player makes of a position. */
export interface Assessment {
  /** The best moves, all equally good. */
  readonly moves: readonly string[];
  /** For the mover. */
  readonly score: Score;
  /** Whether the score is the true result and not an estimate. */
  readonly proven: boolean;
}

/** All the items that share the highest value. */
export function bestOf<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item[] {
  const worths = items.map(worthOf);
  const highest = Math.max(...worths);
  return items.filter((_, index) => worths[index] === highest);
}
