import type { Pieces } from '../acts.ts';
import type { HandRules } from './handRules.ts';
import type { Sight } from './sight.ts';

/** What a held thing meets. */
export interface Surroundings extends Omit<Pieces, 'inHand'> {
  readonly rules: HandRules;
  readonly sight: Sight;
  /** Whether a move is being acted out. */
  readonly isActing: () => boolean;
  /** Whether a move is driving the rod. */
  readonly isRodBusy: () => boolean;
  /** Whether the block has no secret and no turns, so that the rod may push pegs out before that is a move. */
  readonly isFreePlay: () => boolean;
}
