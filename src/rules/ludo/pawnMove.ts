import { failure, type Result, success } from '../result.ts';
import { SIX, YARD } from './board.ts';
import { capturesAt } from './landing.ts';
import { makeWalk, type ParsedMove } from './notation.ts';
import { colourMoved, tryEnter, tryWalk } from './offers.ts';
import type { LudoRule, LudoState, PawnMove } from './state.ts';
import { isSharedHouse, type Track, trackOf } from './track.ts';

function kindOf(track: Track, from: number, count: number, to: number): PawnMove['kind'] {
  if (from === YARD) {
    return 'enter';
  }
  if (isSharedHouse(track, to) || to === from + count) {
    return 'walk';
  }
  return from + count > track.last ? 'bounce' : 'stopShort';
}

function pathOf(from: number, farthest: number, to: number): number[] {
  const path: number[] = [];
  for (let place = from + 1; place <= farthest; place += 1) {
    path.push(place);
  }
  for (let place = farthest - 1; place >= to; place -= 1) {
    path.push(place);
  }
  return path;
}

/** Works out what entering or walking would do, without doing it. */
export function planMove(
  state: LudoState,
  parsed: Extract<ParsedMove, { type: 'enter' | 'walk' }>,
): Result<PawnMove, LudoRule> {
  const { from, count } = parsed.type === 'enter' ? { from: YARD, count: SIX } : parsed;
  const to = from === YARD ? tryEnter(state) : tryWalk(state, from, count);
  if (typeof to === 'string') {
    return failure(to);
  }
  const colour = colourMoved(state);
  const track = trackOf(state.options);
  const kind = kindOf(track, from, count, to);
  return success({
    move: kind === 'enter' ? 'enter' : makeWalk(from, count),
    kind,
    colour,
    pawn: state.pawns[colour].indexOf(from),
    from,
    to,
    count,
    path: pathOf(from, kind === 'bounce' ? track.last : to, to),
    captures: capturesAt(state, colour, to),
  });
}
