// A view and its latest event say enough to ask the rules why a turn went as it did.
import { type Seat, SIX } from './board.ts';
import type { LudoEvent, LudoState } from './state.ts';
import type { LudoView } from './view.ts';

type Played = Extract<LudoEvent, { type: 'moved' | 'passed' }>;

function stateWith(view: LudoView, mover: Seat, dice: readonly number[]): LudoState {
  const { options, pawns, finished } = view;
  const rolled = view.dice.map(({ value }) => value);
  const extraRoll = options.sixAgain && rolled.includes(SIX) ? 'six' : null;
  return { options, pawns, mover, rolled, dice, extraRoll, finished, result: null };
}

/** The position that a view shows, as far as the moves of its roll depend on it. */
export function stateShown(view: LudoView, mover: Seat): LudoState {
  const unused = view.dice.filter(({ used }) => !used).map(({ value }) => value);
  return stateWith(view, mover, unused);
}

/** The position in which a move was made, from the view after it. A pass is taken to have given up the whole roll. */
export function stateBefore(event: Played, after: LudoView): LudoState {
  const rolled = after.dice.map(({ value }) => value);
  if (event.type === 'passed') {
    return stateWith(after, event.by, rolled);
  }
  const pawns = { ...after.pawns };
  for (const { colour, pawn, from } of [event, ...event.captures]) {
    pawns[colour] = pawns[colour].with(pawn, from);
  }
  const wasLastDie = after.options.dice === 'split' && after.phase !== 'move' && rolled.includes(event.count);
  const finished = after.finished.filter((colour) => colour !== event.colour);
  return stateWith({ ...after, pawns, finished }, event.by, wasLastDie ? [event.count] : rolled);
}
