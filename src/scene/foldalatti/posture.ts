import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import type { Push } from '../../rules/foldalatti/state.ts';

/** A push that has been made, shown again as far as `share`, from 0 to 1. */
export interface SlowPush {
  readonly push: Push;
  readonly share: number;
}

/** The hole that stands for the bore of a piece with only one. */
export const ONLY_HOLE: Hole = 'b2';

/** A peg that no rule holds in its bore, but only friction. Each press is a new object. */
export interface Fitting {
  /** From 0, the loosest, to 1. */
  readonly fit: number;
  readonly press: { readonly colour: Colour } | null;
}

/** The front half hides the pegs from this share of its way on. */
export const LOOKS_CLOSED = 0.85;

/** A piece with one bore. Its front half lies over the pegs as far as `closed`, from 0 to 1. */
export type OneBore =
  | { readonly as: 'sawn'; readonly closed: number }
  | ({ readonly as: 'slowPush' } & SlowPush)
  | ({ readonly as: 'fitting' } & Fitting);

/**
 * How the block is shown. In the hand it is solid, and shows its underside until a drag turns it. The two `close` ones
 * leave the table out of the picture, `levelCutaway` has its slabs side by side on any screen, and a slow push is shown
 * in the cutaway.
 */
export type Posture =
  | { readonly is: 'standing' | 'closeStanding' | 'inHand' | 'xray' | 'cutaway' | 'closeCutaway' | 'levelCutaway' }
  | ({ readonly is: 'slowPush' } & SlowPush)
  | { readonly is: 'oneBore'; readonly bore: OneBore };

export const STANDING: Posture = { is: 'standing' };

/** Whether the block is cut into slabs. */
export function isCutaway(is: Posture['is']): boolean {
  return is === 'cutaway' || is === 'closeCutaway' || is === 'levelCutaway' || is === 'slowPush' || is === 'oneBore';
}

/** Whether the pegs in the middle can be seen. */
export function showsInside(posture: Posture): boolean {
  const isClosed = posture.is === 'oneBore' && posture.bore.as === 'sawn' && posture.bore.closed >= LOOKS_CLOSED;
  return posture.is === 'xray' || (isCutaway(posture.is) && !isClosed);
}

export function slowPushIn(posture: Posture): SlowPush | null {
  if (posture.is === 'oneBore') {
    return posture.bore.as === 'slowPush' ? posture.bore : null;
  }
  return posture.is === 'slowPush' ? posture : null;
}
