import type { Game } from '../game.ts';
import { COLOURS, type Tally } from './bores.ts';
import type { Facing, Hole } from './holes.ts';
import { legalMoves } from './legal.ts';
import { MODES } from './modes.ts';
import { type BlockOptions, readBlockOptions } from './options.ts';
import { playBlock, seatOf, startBlock } from './play.ts';
import { resignBlock } from './resign.ts';
import { makeStart } from './start.ts';
import type { BlockEvent, BlockRule, BlockSeat, BlockState, Ending } from './state.ts';
import { type BlockView, viewBlock } from './view.ts';

export interface BlockSummary {
  readonly holes: Record<Hole, string>;
  readonly hand: Tally;
  readonly lost: Tally;
  readonly facing: Facing;
  readonly toMove: BlockSeat | null;
  readonly legal: string[];
  readonly result: Ending['result'] | null;
}

export interface BlockTypes {
  options: BlockOptions;
  seat: BlockSeat;
  state: BlockState;
  event: BlockEvent;
  view: BlockView;
  rule: BlockRule;
  summary: BlockSummary;
}

function toMove(state: BlockState): BlockSeat | null {
  return state.ending ? null : seatOf(state);
}

function summary(state: BlockState): BlockSummary {
  return {
    holes: makeStart(state.bores, state.lost).holes,
    hand: state.hand,
    lost: state.lost,
    facing: state.facing,
    toMove: toMove(state),
    legal: legalMoves(state).sort(),
    result: state.ending?.result ?? null,
  };
}

export const foldalatti: Game<BlockTypes> = {
  id: 'foldalatti',
  readOptions: readBlockOptions,
  seats: ({ mode }) => (MODES[mode].solo ? ['solo'] : COLOURS),
  start: startBlock,
  toMove,
  legal: legalMoves,
  play: playBlock,
  resign: resignBlock,
  view: viewBlock,
  summary,
};
