import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Fate } from '../../rules/foldalatti/modes.ts';
import type { Pose } from '../table/pose.ts';
import type { Falling } from './fall.ts';
import type { Journey } from './journey.ts';

/** How many seconds a peg lies about before it goes to its pile: once it is at rest, and at most. */
export interface Stay {
  readonly atRest: number;
  readonly atMost: number;
}

export const STAYS = {
  untilTidied: { atRest: Number.POSITIVE_INFINITY, atMost: Number.POSITIVE_INFINITY },
  /** A peg that a move dropped has been seen well enough by then. */
  untilSeen: { atRest: 0, atMost: 0.8 },
  whileClearing: { atRest: 0, atMost: 0.4 },
  inAGame: { atRest: 0.5, atMost: 1.6 },
} as const satisfies Record<string, Stay>;

export interface Lying {
  readonly kind: 'lying';
  readonly body: Falling;
  /** It came out of a bore, rather than from a hand or a pile. */
  readonly fell: boolean;
  stay: Stay;
  age: number;
  rested: number;
}

/** An `offered` peg has been let go over a hole, and waits for the move. A `gone` one is no longer on the table. */
export type Whereabouts =
  | { readonly kind: 'piled'; readonly slot: number; readonly body: Falling }
  | Lying
  | { readonly kind: 'travelling'; readonly slot: number | null; readonly journey: Journey }
  | { readonly kind: 'held' | 'offered' | 'gone' };

/** A peg that is not in the block. */
export interface LoosePeg {
  readonly colour: Colour;
  /** The pile that it belongs to, wherever it is. */
  fate: Fate;
  pose: Pose;
  where: Whereabouts;
}

export const FATES: readonly Fate[] = ['hand', 'captive', 'out'];

/** The place in its pile that it has, or is bound for. */
export function slotTakenBy({ where }: LoosePeg): number | null {
  return 'slot' in where ? where.slot : null;
}

export function firstFreeSlot(pile: readonly LoosePeg[]): number {
  const taken = new Set(pile.map(slotTakenBy));
  let slot = 0;
  while (taken.has(slot)) {
    slot += 1;
  }
  return slot;
}

const SPARED: readonly Whereabouts['kind'][] = ['offered', 'piled', 'travelling', 'lying', 'held'];

/** A pile's pegs, in the order in which they are taken: what a hand holds goes last. */
export function inOrderOfTaking(pile: readonly LoosePeg[]): LoosePeg[] {
  return pile.toSorted(
    (one, other) =>
      SPARED.indexOf(one.where.kind) - SPARED.indexOf(other.where.kind) ||
      (slotTakenBy(other) ?? 0) - (slotTakenBy(one) ?? 0) ||
      other.pose.position.z - one.pose.position.z,
  );
}
