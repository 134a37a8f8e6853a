import { failure, type Result, success } from '../result.ts';
import { bySeat, HOUSE, isAllHome, PARTNER, PAWNS_PER_COLOUR, type Seat, SIX, YARD } from './board.ts';
import { colourMoved, legalWalks, ruleAgainst, tryEnter } from './legal.ts';
import { parseMove } from './notation.ts';
import { diceCount, type LudoOptions } from './options.ts';
import { planMove } from './pawnMove.ts';
import type { LudoEvent, LudoRule, LudoState, PawnMove } from './state.ts';

/** A private copy of the state, which one move fills in. */
type Draft = { -readonly [Field in keyof LudoState]: LudoState[Field] };
type Played = Result<{ state: LudoState; events: LudoEvent[] }, LudoRule>;

const NO_DICE: readonly number[] = [];

export function startLudo(options: LudoOptions, first: Seat): LudoState {
  return {
    options,
    pawns: bySeat((seat) => (options.players.includes(seat) ? new Array<number>(PAWNS_PER_COLOUR).fill(YARD) : [])),
    mover: first,
    rolled: NO_DICE,
    dice: NO_DICE,
    extraRoll: null,
    finished: [],
    result: null,
  };
}

/** Spelt out, because a spread here doubles the cost of a move. */
function draftOf({ options, pawns, mover, rolled, dice, extraRoll, finished, result }: LudoState): Draft {
  return { options, pawns, mover, rolled, dice, extraRoll, finished, result };
}

function nextMover({ options, mover, finished }: LudoState): Seat {
  const playing = options.playOn
    ? options.players.filter((seat) => seat === mover || !finished.includes(seat))
    : options.players;
  return playing[(playing.indexOf(mover) + 1) % playing.length] ?? mover;
}

function resultOnFinishing({ options, finished }: LudoState, colour: Seat): Seat[] | null {
  if (options.teams) {
    const team = options.players.filter((seat) => seat === colour || seat === PARTNER[colour]);
    return finished.includes(PARTNER[colour]) ? team : null;
  }
  if (options.playOn) {
    const left = options.players.filter((seat) => !finished.includes(seat));
    return left.length === 1 ? [...finished, ...left] : null;
  }
  return [colour];
}

/** The dice are used or given up: the same seat rolls again, or the next one does. */
function closeRoll(draft: Draft, events: LudoEvent[]): void {
  if (draft.extraRoll) {
    events.push({ type: 'extraRoll', by: draft.mover, why: draft.extraRoll });
  } else {
    draft.mover = nextMover(draft);
  }
  draft.dice = NO_DICE;
  draft.extraRoll = null;
}

function finish(draft: Draft, colour: Seat, events: LudoEvent[]): void {
  draft.finished = [...draft.finished, colour];
  draft.result = resultOnFinishing(draft, colour);
  draft.extraRoll = null;
  events.push({ type: 'finished', colour, rank: draft.finished.length });
  if (draft.result) {
    events.push({ type: 'ended', result: draft.result });
  }
  closeRoll(draft, events);
}

function roll(state: LudoState, dice: readonly number[]): Played {
  if (state.dice.length > 0) {
    return failure('alreadyRolled');
  }
  if (dice.length !== diceCount(state.options)) {
    return failure(dice.length === 1 ? 'twoDice' : 'oneDie');
  }
  const draft = draftOf(state);
  draft.rolled = dice;
  draft.dice = dice;
  draft.extraRoll = state.options.sixAgain && dice.includes(SIX) ? 'six' : null;
  return success({ state: draft, events: [{ type: 'rolled', by: state.mover, dice }] });
}

function pass(state: LudoState): Played {
  if (legalWalks(state).length > 0) {
    return failure('mustMove');
  }
  const colour = colourMoved(state);
  const leading = Math.max(...state.pawns[colour].filter((place) => place !== HOUSE));
  const rule = typeof tryEnter(state) === 'number' ? null : ruleAgainst(state, leading);
  const events: LudoEvent[] = [{ type: 'passed', by: state.mover, colour, why: rule ?? 'declined' }];
  const draft = draftOf(state);
  closeRoll(draft, events);
  return success({ state: draft, events });
}

function diceLeft({ options, dice }: LudoState, count: number): readonly number[] {
  const used = options.dice === 'split' ? dice.indexOf(count) : -1;
  return used < 0 ? NO_DICE : dice.toSpliced(used, 1);
}

function movePawn(state: LudoState, move: PawnMove): Played {
  const pawns = { ...state.pawns };
  pawns[move.colour] = pawns[move.colour].with(move.pawn, move.to);
  for (const { colour, pawn } of move.captures) {
    pawns[colour] = pawns[colour].with(pawn, YARD);
  }
  const draft = draftOf(state);
  draft.pawns = pawns;
  draft.dice = diceLeft(state, move.count);
  const events: LudoEvent[] = [{ type: 'moved', by: state.mover, ...move }];
  if (move.kind === 'enter') {
    draft.extraRoll = 'entered';
  }
  if (isAllHome(pawns[move.colour])) {
    finish(draft, move.colour, events);
  } else if (draft.dice.length === 0) {
    closeRoll(draft, events);
  }
  return success({ state: draft, events });
}

export function playLudo(state: LudoState, move: string): Played {
  const parsed = parseMove(move);
  if (!parsed) {
    return failure(move.startsWith('roll') ? 'badRoll' : 'unknownMove');
  }
  if (state.result) {
    return failure('gameOver');
  }
  if (parsed.type === 'roll') {
    return roll(state, parsed.dice);
  }
  if (state.dice.length === 0) {
    return failure('mustRoll');
  }
  if (parsed.type === 'pass') {
    return pass(state);
  }
  const planned = planMove(state, parsed);
  return planned.ok ? movePawn(state, planned.value) : planned;
}
