import type { Push } from '../../rules/foldalatti/state.ts';

/** A push that has been made, shown again as far as `share`, from 0 to 1. */
export interface SlowPush {
  readonly push: Push;
  readonly share: number;
}

/**
 * How the block is shown. In the hand it is solid, and shows its underside until a drag turns it.
 * `closeCutaway` leaves the table out of the picture, and a slow push is shown in the cutaway.
 */
export type Posture =
  | { readonly is: 'standing' | 'inHand' | 'xray' | 'cutaway' | 'closeCutaway' }
  | ({ readonly is: 'slowPush' } & SlowPush);

export const STANDING: Posture = { is: 'standing' };

/** Whether the block is cut into slabs. */
export function isCutaway(is: Posture['is']): boolean {
  return is === 'cutaway' || is === 'closeCutaway' || is === 'slowPush';
}
