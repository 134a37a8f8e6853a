import { after } from '../players/foldalatti/after.ts';
import { topOf, undersideOf } from '../rules/foldalatti/bores.ts';
import type { Hole } from '../rules/foldalatti/holes.ts';
import { parsePush } from '../rules/foldalatti/legal.ts';
import { MODES } from '../rules/foldalatti/modes.ts';
import type { BlockState } from '../rules/foldalatti/state.ts';

/** What a move does, without saying where: the keys under `learn.puzzle.idea`. */
export type Idea =
  | 'noPush'
  | 'encircle'
  | 'emptyHole'
  | 'coverTheirs'
  | 'coverOwn'
  | 'dropTheirs'
  | 'dropOwn'
  | 'dropNothing'
  | 'swapUnder'
  | 'sinkOwn'
  | 'keepUnder'
  | 'sinkTheirs'
  | 'pushRed'
  | 'pushBlack';

function onTop({ bores, mover }: BlockState, hole: Hole, next: BlockState): Idea {
  const top = topOf(bores[hole]);
  if (next.phase === 'rod') {
    return 'encircle';
  }
  if (!top) {
    return 'emptyHole';
  }
  return top === mover ? 'coverOwn' : 'coverTheirs';
}

function byFall({ bores, mover }: BlockState, hole: Hole): Idea {
  const fallen = undersideOf(bores[hole]);
  if (!fallen) {
    return 'dropNothing';
  }
  return fallen === mover ? 'dropOwn' : 'dropTheirs';
}

function underneath({ bores, mover }: BlockState, hole: Hole, next: BlockState): Idea {
  const was = undersideOf(bores[hole]);
  const is = undersideOf(next.bores[hole]);
  if (is === was) {
    return 'keepUnder';
  }
  if (is !== mover) {
    return 'sinkTheirs';
  }
  return was ? 'swapUnder' : 'sinkOwn';
}

/** The first hint: what the move does to whatever counts in this mode. */
export function ideaOf(state: BlockState, move: string): Idea {
  const { encircles, look, finalCount } = MODES[state.options.mode];
  const push = parsePush(move);
  if (!push) {
    return 'noPush';
  }
  if (push.colour) {
    return push.colour === 'red' ? 'pushRed' : 'pushBlack';
  }
  if (encircles) {
    return onTop(state, push.hole, after(state, move));
  }
  return look || finalCount ? underneath(state, push.hole, after(state, move)) : byFall(state, push.hole);
}
