import type { Game, Played } from '../game.ts';
import { failure, success } from '../result.ts';
import { type Bores, COLOURS, type Colour, EMPTY_BORES, NO_PEGS, undersideOf, withPeg } from './bores.ts';
import { byHole, HOLES, type Hole } from './holes.ts';
import { makePush, parsePush } from './legal.ts';
import type { BlockEvent, Push, Rodding } from './state.ts';
import { NO_HOLES } from './verdicts.ts';
import type { BlockView } from './view.ts';

export interface FreeState {
  readonly bores: Bores;
  readonly latestPush: Push | null;
}

export interface FreeTypes {
  options: object;
  seat: 'solo';
  state: FreeState;
  event: BlockEvent;
  view: BlockView;
  rule: 'unknownMove';
  summary: FreeState;
}

export function makeRod(hole: Hole): string {
  return `rod:${hole}`;
}

function push(bores: Bores, hole: Hole, colour: Colour): Played<FreeTypes> {
  const oldest = undersideOf(bores[hole]);
  const pushed: Push = { type: 'pushed', hole, colour, fallen: oldest ? { colour: oldest, fate: 'hand' } : null };
  return success({ state: { bores: withPeg(bores, hole, colour), latestPush: pushed }, events: [pushed] });
}

/** The rod through some bores; every peg in them goes back to its owner. */
export function rodThrough(bores: Bores, holes: readonly Hole[]): Rodding {
  return {
    type: 'rodded',
    bores: holes.map((hole) => ({ hole, pegs: bores[hole].map((colour) => ({ colour, fate: 'hand' })) })),
  };
}

function play({ bores }: FreeState, move: string): Played<FreeTypes> {
  const pushed = parsePush(move);
  if (pushed?.colour) {
    return push(bores, pushed.hole, pushed.colour);
  }
  const holes = HOLES.filter((hole) => move === 'clear' || move === makeRod(hole));
  if (holes.length === 0) {
    return failure('unknownMove');
  }
  const emptied = byHole((hole) => (holes.includes(hole) ? [] : bores[hole]));
  return success({ state: { bores: emptied, latestPush: null }, events: [rodThrough(bores, holes)] });
}

function view({ bores, latestPush }: FreeState): BlockView {
  return {
    bores,
    hand: null,
    captive: NO_PEGS,
    out: NO_PEGS,
    facing: 0,
    latestPush,
    barred: [],
    lit: NO_HOLES,
    standing: null,
  };
}

/** The block without turns. Its moves are `red:b2`, `black:b2`, `rod:b2` and `clear`. */
export const freePlay: Game<FreeTypes> = {
  id: 'foldalatti',
  readOptions: () => success({}),
  seats: () => ['solo'],
  start: () => ({ bores: EMPTY_BORES, latestPush: null }),
  toMove: () => 'solo',
  legal: () => [
    ...HOLES.flatMap((hole) => [...COLOURS.map((colour) => makePush(hole, colour)), makeRod(hole)]),
    'clear',
  ],
  play,
  view,
  summary: (state) => state,
};
