import { failure, type Result, success } from '../result.ts';
import { bySeat, PARTNER, type Seat, SIX, START, YARD } from './board.ts';
import { barredMoves } from './duties.ts';
import { mostWanted, ruleAgainst } from './legal.ts';
import { parseMove } from './notation.ts';
import { colourMoved, offeredWalks, tryEnter } from './offers.ts';
import { diceCount, type LudoOptions, pawnCount } from './options.ts';
import { planMove } from './pawnMove.ts';
import type { Duty, LudoEvent, LudoRule, LudoState, PawnMove } from './state.ts';
import { isAllHome, trackOf } from './track.ts';
import { attemptOf, TRIES } from './tries.ts';

/** A private copy of the state, which one move fills in. */
type Draft = { -readonly [Field in keyof LudoState]: LudoState[Field] };
type Played = Result<{ state: LudoState; events: LudoEvent[] }, LudoRule> & { readonly detail?: Duty };

const NO_DICE: readonly number[] = [];

function firstPlaces(options: LudoOptions): number[] {
  return Array.from({ length: pawnCount(options) }, (_, pawn) => (options.headStart && pawn === 0 ? START : YARD));
}

export function startLudo(options: LudoOptions, first: Seat): LudoState {
  return {
    options,
    pawns: bySeat((seat) => (options.players.includes(seat) ? firstPlaces(options) : [])),
    mover: first,
    rolled: NO_DICE,
    dice: NO_DICE,
    extraRoll: null,
    finished: [],
    result: null,
  };
}

/** Spelt out, because a spread here doubles the cost of a move. */
function draftOf({ options, pawns, mover, rolled, dice, extraRoll, finished, result, triesUsed }: LudoState): Draft {
  const draft = { options, pawns, mover, rolled, dice, extraRoll, finished, result };
  setTriesUsed(draft, triesUsed ?? 0);
  return draft;
}

function setTriesUsed(draft: Draft, count: number): void {
  if (draft.options.threeTries) {
    draft.triesUsed = count;
  }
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
    setTriesUsed(draft, 0);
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
  if (dice.includes(SIX)) {
    setTriesUsed(draft, TRIES);
  }
  const attempt = attemptOf(state);
  const rolled = { type: 'rolled', by: state.mover, dice } as const;
  return success({ state: draft, events: [attempt ? { ...rolled, attempt } : rolled] });
}

function pass(state: LudoState): Played {
  if (offeredWalks(state).length > 0) {
    return failure('mustMove');
  }
  const colour = colourMoved(state);
  const wanted = mostWanted(trackOf(state.options), state.pawns[colour]);
  const rule = typeof tryEnter(state) === 'number' ? null : ruleAgainst(state, wanted);
  const attempt = attemptOf(state);
  const passed = { type: 'passed', by: state.mover, colour, why: rule ?? 'declined' } as const;
  const events: LudoEvent[] = [attempt ? { ...passed, attempt } : passed];
  const draft = draftOf(state);
  if (attempt && attempt < TRIES) {
    draft.triesUsed = attempt;
    draft.dice = NO_DICE;
  } else {
    closeRoll(draft, events);
  }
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
  setTriesUsed(draft, TRIES);
  draft.dice = diceLeft(state, move.count);
  const events: LudoEvent[] = [{ type: 'moved', by: state.mover, ...move }];
  if (move.kind === 'enter') {
    draft.extraRoll = 'entered';
  }
  if (isAllHome(trackOf(state.options), pawns[move.colour])) {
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
  const duty = barredMoves(state).get(move);
  if (duty) {
    return { ...failure('mustMove'), detail: duty };
  }
  if (parsed.type === 'pass') {
    return pass(state);
  }
  const planned = planMove(state, parsed);
  return planned.ok ? movePawn(state, planned.value) : planned;
}
