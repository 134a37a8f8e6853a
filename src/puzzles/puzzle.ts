import type { Solution } from '../players/thinking.ts';
import { NO_PEGS } from '../rules/foldalatti/bores.ts';
import { foldalatti } from '../rules/foldalatti/game.ts';
import { byHole, HOLES } from '../rules/foldalatti/holes.ts';
import { MODES, type Mode } from '../rules/foldalatti/modes.ts';
import { PEGS } from '../rules/foldalatti/options.ts';
import { handsOf, type Start } from '../rules/foldalatti/start.ts';
import type { BlockState } from '../rules/foldalatti/state.ts';
import { FORMAT, type GameRecord } from '../rules/record/record.ts';
import { playThrough } from '../rules/record/replay.ts';

/** The seat to move in the record can force a win `within` that many turns of its own, and no fewer. */
export interface Puzzle extends Solution {
  readonly record: GameRecord;
}

/** A position with red to move, written short. */
export interface Layout {
  /** The nine bores, as `writtenHoles` takes them. */
  readonly holes: string;
  /** Red's lost pegs, and black's. */
  readonly lost?: readonly number[];
  readonly goal?: string;
}

/** Nine bores from a1 to c3, parted by spaces, with `-` for an empty one. */
export function writtenHoles(text: string): Start['holes'] {
  const bores = text.split(' ');
  return byHole((hole) => bores[HOLES.indexOf(hole)]?.replace('-', '') ?? '');
}

/** Loses as many pegs as leave red and black these hands. */
export function withHands(holes: string, [red = 0, black = 0]: readonly number[]): Layout {
  const full = handsOf({ holes: writtenHoles(holes), lost: NO_PEGS }, PEGS.usual);
  return { holes, lost: [full.red - red, full.black - black] };
}

export function recordOf(mode: Mode, { holes, lost: [red = 0, black = 0] = [], goal }: Layout): GameRecord {
  return {
    format: FORMAT,
    game: 'foldalatti',
    options: { mode, ...(goal && { goal }), start: { holes: writtenHoles(holes), lost: { red, black } } },
    ...(!MODES[mode].solo && { first: 'red' }),
    moves: [],
  };
}

/** Where a record ends, or null if it breaks a rule. */
export function stateOf(record: GameRecord): BlockState | null {
  const played = playThrough(foldalatti, record);
  return played.ok ? played.value.state : null;
}

/** How many of the `within` turns that it had at the start the solving side has left. */
export function turnsLeftOf(start: BlockState, within: number, { turns }: BlockState): number {
  return within - Math.ceil((turns - start.turns) / (MODES[start.options.mode].solo ? 1 : 2));
}
