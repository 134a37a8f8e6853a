import type { LudoState } from '../../rules/ludo/state.ts';
import { getsHome, isOnTrack, trackOf } from '../../rules/ludo/track.ts';
import type { LudoReason } from '../reasons.ts';
import type { Choice } from './choices.ts';
import { isExposed, isInBlockade, Threats } from './threats.ts';

/** The most telling thing that a move does. */
export function reasonFor(state: LudoState, { pawnMove, after }: Choice): LudoReason {
  if (!pawnMove) {
    return 'only';
  }
  const { colour, from, to, kind, captures } = pawnMove;
  const track = trackOf(state.options);
  if (captures.length > 0) {
    return 'capture';
  }
  if (kind === 'enter') {
    return 'enter';
  }
  if (getsHome(track, pawnMove)) {
    return 'house';
  }
  if (isInBlockade(after, colour, to)) {
    return 'blockade';
  }
  if (isOnTrack(track, from) && !isExposed(after, colour, to)) {
    return 'safe';
  }
  const danger = isOnTrack(track, from) ? new Threats(state).against(colour, from) : 0;
  return danger > 0 && new Threats(after).against(colour, to) < danger ? 'escape' : 'advance';
}
