import type { Game, Played } from '../game.ts';
import { failure, success } from '../result.ts';
import {
  addTo,
  type Bores,
  COLOURS,
  type Colour,
  EMPTY_BORES,
  NO_PEGS,
  type Tally,
  undersideOf,
  withPeg,
} from './bores.ts';
import { byHole, HOLES, type Hole } from './holes.ts';
import { makePush, parsePush } from './legal.ts';
import { PEGS } from './options.ts';
import { boresOf, readHoles, type Start } from './start.ts';
import type { BlockEvent, Push, Rodding } from './state.ts';
import { NO_HOLES } from './verdicts.ts';
import type { BlockView } from './view.ts';

export interface FreeState {
  readonly bores: Bores;
  /** The pegs that are not in the block, wherever they lie. */
  readonly hand: Tally;
  readonly latestPush: Push | null;
}

export interface FreeTypes {
  /** `holes` is the position that it starts from. */
  options: { readonly holes?: Start['holes'] };
  seat: 'solo';
  state: FreeState;
  event: BlockEvent;
  view: BlockView;
  rule: 'unknownMove' | 'emptyHand';
  summary: FreeState;
}

export function makeRod(hole: Hole): string {
  return `rod:${hole}`;
}

/** Free play from a position. Each colour has the usual supply, or as many as the position has put in. */
export function freeStateOf(bores: Bores): FreeState {
  const left = (colour: Colour): number =>
    Math.max(0, PEGS.usual - HOLES.flatMap((hole) => bores[hole]).filter((peg) => peg === colour).length);
  return { bores, hand: { red: left('red'), black: left('black') }, latestPush: null };
}

function withReturned(hand: Tally, pegs: readonly Colour[]): Tally {
  return pegs.reduce((tally, colour) => addTo(tally, colour, 1), hand);
}

function push({ bores, hand }: FreeState, hole: Hole, colour: Colour): Played<FreeTypes> {
  if (hand[colour] === 0) {
    return failure('emptyHand');
  }
  const oldest = undersideOf(bores[hole]);
  const pushed: Push = { type: 'pushed', hole, colour, fallen: oldest ? { colour: oldest, fate: 'hand' } : null };
  const left = withReturned(addTo(hand, colour, -1), oldest ? [oldest] : []);
  return success({ state: { bores: withPeg(bores, hole, colour), hand: left, latestPush: pushed }, events: [pushed] });
}

/** The rod through some bores; every peg in them goes back to its owner. */
export function rodThrough(bores: Bores, holes: readonly Hole[]): Rodding {
  return {
    type: 'rodded',
    bores: holes.map((hole) => ({ hole, pegs: bores[hole].map((colour) => ({ colour, fate: 'hand' })) })),
  };
}

function play(state: FreeState, move: string): Played<FreeTypes> {
  const { bores } = state;
  const pushed = parsePush(move);
  if (pushed?.colour) {
    return push(state, pushed.hole, pushed.colour);
  }
  const holes = HOLES.filter((hole) => move === 'clear' || move === makeRod(hole));
  if (holes.length === 0) {
    return failure('unknownMove');
  }
  const emptied = byHole((hole) => (holes.includes(hole) ? [] : bores[hole]));
  const hand = withReturned(
    state.hand,
    holes.flatMap((hole) => bores[hole]),
  );
  return success({ state: { bores: emptied, hand, latestPush: null }, events: [rodThrough(bores, holes)] });
}

function view({ bores, hand, latestPush }: FreeState): BlockView {
  return {
    bores,
    hand,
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
  readOptions({ holes }) {
    const read = readHoles(holes);
    return read.ok ? success({ holes: read.value }) : read;
  },
  seats: () => ['solo'],
  start: ({ holes }) => freeStateOf(holes ? boresOf({ holes }) : EMPTY_BORES),
  toMove: () => 'solo',
  legal: ({ hand }) => [
    ...HOLES.flatMap((hole) => [
      ...COLOURS.filter((colour) => hand[colour] > 0).map((colour) => makePush(hole, colour)),
      makeRod(hole),
    ]),
    'clear',
  ],
  play,
  view,
  summary: (state) => state,
};
