import { failure, type Result, success } from '../result.ts';
import { addTo, type Colour, EMPTY_BORES, NO_PEGS, opponentOf, undersideOf, withPeg } from './bores.ts';
import { encircledHoles } from './encircle.ts';
import { endingByPegs, endingByStop, onVerdict } from './endings.ts';
import { HOLES, type Hole } from './holes.ts';
import { brokenRule, parsePush } from './legal.ts';
import { MODES } from './modes.ts';
import { type BlockOptions, openingOf } from './options.ts';
import { boresOf, handsOf } from './start.ts';
import type { BlockEvent, BlockRule, BlockSeat, BlockState, Direction, Ending, FallenPeg } from './state.ts';
import type { Judge } from './verdicts.ts';

/** A private copy of the state, which one move fills in. */
type Draft = { -readonly [Field in keyof BlockState]: BlockState[Field] };

const NO_PUSHES = { red: null, black: null };

export function startBlock(options: BlockOptions, first: BlockSeat): BlockState {
  const { start, pegs } = options;
  return {
    options,
    bores: start ? boresOf(start) : EMPTY_BORES,
    hand: start ? handsOf(start, pegs) : { red: pegs, black: pegs },
    lost: start?.lost ?? NO_PEGS,
    facing: 0,
    mover: first === 'solo' ? 'red' : first,
    phase: 'turn',
    turns: 0,
    passesInARow: 0,
    latestPush: NO_PUSHES,
    latest: null,
    ending: null,
  };
}

export function seatOf(state: BlockState): BlockSeat {
  return MODES[state.options.mode].solo ? 'solo' : state.mover;
}

/** Spelt out, as spreading a copy of a copy is several times slower. */
function draftOf(state: BlockState): Draft {
  const { options, bores, hand, lost, facing, mover, phase, turns, passesInARow, latestPush, latest, ending } = state;
  return { options, bores, hand, lost, facing, mover, phase, turns, passesInARow, latestPush, latest, ending };
}

function sendOn(draft: Draft, { colour, fate }: FallenPeg): void {
  if (fate === 'hand') {
    draft.hand = addTo(draft.hand, colour, 1);
  } else {
    draft.lost = addTo(draft.lost, colour, 1);
  }
}

function handOver(draft: Draft): void {
  draft.phase = 'turn';
  if (!MODES[draft.options.mode].solo) {
    draft.ending = endingByStop(draft);
    draft.mover = opponentOf(draft.mover);
  }
}

/** After a push or a look: the game ends, the block is to be turned, or the other player moves. */
function closeTurn(draft: Draft, ending: Ending | null): void {
  if (ending) {
    draft.ending = ending;
  } else if (draft.options.turning && draft.turns > openingOf(draft.options)) {
    draft.phase = 'turning';
  } else {
    handOver(draft);
  }
}

function push(draft: Draft, hole: Hole, colour: Colour): BlockEvent[] {
  const { ownFate, opposingFate, encircles } = MODES[draft.options.mode];
  const { red, black } = draft.latestPush;
  const oldest = undersideOf(draft.bores[hole]);
  const fallen = oldest ? { colour: oldest, fate: oldest === colour ? ownFate : opposingFate } : null;
  draft.bores = withPeg(draft.bores, hole, colour);
  draft.hand = addTo(draft.hand, colour, -1);
  draft.turns += 1;
  draft.passesInARow = 0;
  draft.latestPush = colour === 'red' ? { red: hole, black } : { red, black: hole };
  draft.latest = { type: 'pushed', hole, colour, fallen };
  if (fallen) {
    sendOn(draft, fallen);
  }
  const holes = encircles ? encircledHoles(draft.bores, opponentOf(colour)) : [];
  if (holes.length > 0) {
    draft.phase = 'rod';
    return [draft.latest, { type: 'encircled', colour: opponentOf(colour), holes }];
  }
  closeTurn(draft, endingByPegs(draft));
  return [draft.latest];
}

function look(draft: Draft, judge: Judge): BlockEvent[] {
  const verdict = judge(draft.bores, draft.mover, draft.options);
  draft.turns += 1;
  draft.passesInARow = 0;
  draft.latest = { type: 'looked', by: seatOf(draft), verdict };
  closeTurn(draft, verdict.winner ? onVerdict(verdict, 'look') : null);
  return [draft.latest];
}

function pass(draft: Draft): BlockEvent[] {
  draft.turns += 1;
  draft.passesInARow += 1;
  draft.latest = { type: 'passed', by: draft.mover };
  handOver(draft);
  return [draft.latest];
}

function turn(draft: Draft, direction: Direction): BlockEvent[] {
  const by = draft.mover;
  draft.facing = (draft.facing + (direction === 'right' ? 1 : 3)) % 4;
  handOver(draft);
  return [{ type: 'turned', by, direction }];
}

function rod(draft: Draft): BlockEvent[] {
  const encircled = encircledHoles(draft.bores, opponentOf(draft.mover));
  const bores = HOLES.filter((hole) => draft.bores[hole].length > 0).map((hole) => ({
    hole,
    pegs: draft.bores[hole].map(
      (colour, depth): FallenPeg => ({ colour, fate: depth === 0 && encircled.includes(hole) ? 'captive' : 'hand' }),
    ),
  }));
  for (const { pegs } of bores) {
    for (const peg of pegs) {
      sendOn(draft, peg);
    }
  }
  draft.bores = EMPTY_BORES;
  draft.latestPush = NO_PUSHES;
  draft.latest = { type: 'rodded', bores };
  draft.ending = endingByPegs(draft);
  if (!draft.ending) {
    handOver(draft);
  }
  return [draft.latest];
}

function act(draft: Draft, move: string): BlockEvent[] {
  const pushed = parsePush(move);
  const judge = MODES[draft.options.mode].look;
  if (pushed) {
    return push(draft, pushed.hole, pushed.colour ?? draft.mover);
  }
  if (move === 'look' && judge) {
    return look(draft, judge);
  }
  if (move === 'left' || move === 'right') {
    return turn(draft, move);
  }
  return move === 'rod' ? rod(draft) : pass(draft);
}

export function playBlock(
  state: BlockState,
  move: string,
): Result<{ state: BlockState; events: BlockEvent[] }, BlockRule> {
  const rule = brokenRule(state, move);
  if (rule) {
    return failure(rule);
  }
  const draft = draftOf(state);
  const events = act(draft, move);
  if (draft.ending) {
    events.push({ type: 'ended', ending: draft.ending });
  }
  return success({ state: draft, events });
}
