import { GARDEN_PATH, HOUSE, isOnTrack } from '../../rules/ludo/board.ts';
import type { LudoState } from '../../rules/ludo/state.ts';
import type { LudoReason } from '../reasons.ts';
import type { Choice } from './choices.ts';
import { isExposed, isInBlockade, Threats } from './threats.ts';

/** The most telling thing that a move does. */
export function reasonFor(state: LudoState, { pawnMove, after }: Choice): LudoReason {
  if (!pawnMove) {
    return 'only';
  }
  const { colour, from, to, kind, captures } = pawnMove;
  if (captures.length > 0) {
    return 'capture';
  }
  if (kind === 'enter') {
    return 'enter';
  }
  if (to === HOUSE) {
    return 'house';
  }
  if (isInBlockade(after, colour, to)) {
    return 'blockade';
  }
  if (from < GARDEN_PATH && !isExposed(after, colour, to)) {
    return 'safe';
  }
  const danger = isOnTrack(from) ? new Threats(state).against(colour, from) : 0;
  return danger > 0 && new Threats(after).against(colour, to) < danger ? 'escape' : 'advance';
}
