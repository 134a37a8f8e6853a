import type { Game } from '../game.ts';
import type { Seat } from './board.ts';
import { legalMoves } from './legal.ts';
import { type LudoOptions, readLudoOptions } from './options.ts';
import { playLudo, startLudo } from './play.ts';
import { resignLudo } from './resign.ts';
import type { LudoEvent, LudoRule, LudoState } from './state.ts';
import { type LudoView, viewLudo } from './view.ts';

export interface LudoSummary {
  readonly pawns: Partial<Record<Seat, number[]>>;
  readonly dice: number[];
  readonly toMove: Seat | null;
  readonly legal: string[];
  readonly result: readonly Seat[] | null;
}

export interface LudoTypes {
  options: LudoOptions;
  seat: Seat;
  state: LudoState;
  event: LudoEvent;
  view: LudoView;
  rule: LudoRule;
  summary: LudoSummary;
}

function toMove(state: LudoState): Seat | null {
  return state.result ? null : state.mover;
}

function ascending(numbers: readonly number[]): number[] {
  return numbers.toSorted((one, other) => one - other);
}

function summary(state: LudoState): LudoSummary {
  return {
    pawns: Object.fromEntries(state.options.players.map((seat) => [seat, ascending(state.pawns[seat])])),
    dice: ascending(state.dice),
    toMove: toMove(state),
    legal: legalMoves(state).sort(),
    result: state.result,
  };
}

export const ludo: Game<LudoTypes> = {
  id: 'ludo',
  readOptions: readLudoOptions,
  seats: ({ players }) => players,
  start: startLudo,
  toMove,
  legal: legalMoves,
  play: playLudo,
  resign: resignLudo,
  view: viewLudo,
  summary,
};
