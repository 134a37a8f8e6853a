import type { Push } from '../../rules/foldalatti/state.ts';
import type { Layout } from './layout.ts';

/** On its stand, held up to be turned, or cut into slabs. `cutawayClose` leaves the table out of the picture. */
export type Posture = 'standing' | 'lifted' | 'cutaway' | 'cutawayClose';

/** A push that has been made, shown again as far as `share`, from 0 to 1. */
export interface SlowPush {
  readonly push: Push;
  readonly share: number;
}

/** How the page wants the block to be. */
export interface BlockWishes {
  readonly layout: Layout;
  readonly posture: Posture;
  readonly tipped: boolean;
  readonly xray: boolean;
  /** It shows only in the cutaway. */
  readonly slowPush: SlowPush | null;
}

export const STANDING = { posture: 'standing', tipped: false, xray: false, slowPush: null } as const;

export function isCutaway(posture: Posture): boolean {
  return posture === 'cutaway' || posture === 'cutawayClose';
}

/** Only a whole block on its stand can be tipped, and it shows its true underside only while it is solid. */
export function reconcile(wishes: BlockWishes): BlockWishes {
  const posture = wishes.tipped ? 'standing' : wishes.posture;
  const cut = isCutaway(posture);
  return { ...wishes, posture, xray: wishes.xray && !wishes.tipped && !cut, slowPush: cut ? wishes.slowPush : null };
}
