import type { Refusal, Status } from '../connection/connection.ts';
import type { MadeMove, Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';

/** Why a press did nothing, where that is worth saying. */
export type ToldRefusal<Rule extends string = string> =
  | Extract<Refusal<Rule>, { why: 'rule' }>
  | { readonly why: Exclude<Refusal['why'], 'rule' | 'late' | 'notAllowed' | 'failed'> | 'holding' | 'notYourSeat' };

/** What the table has finished showing. Scores and words follow this, so that they never run ahead of it. */
export interface Shown<Types extends GameTypes> {
  readonly view: Types['view'];
  /** The events of the move that led here; none after a jump. */
  readonly events: readonly Types['event'][];
  readonly toMove: Types['seat'] | null;
  readonly moveCount: number;
  /** The move of those events. */
  readonly move?: MadeMove<Types>;
  /** A person at this device chose it; a forced move was not chosen. */
  readonly isChosenHere?: boolean;
}

/** All that the page draws of a game. */
export interface PresenterState<Types extends GameTypes = GameTypes>
  extends Pick<Update<Types>, 'setup' | 'moveCount' | 'hidden' | 'may' | 'noUndo' | 'record'> {
  /** The position after the latest move, which the scene may still be acting out. */
  readonly view: Types['view'];
  readonly shown: Shown<Types>;
  /** The moves before that one which are still told, oldest first. */
  readonly earlier: readonly Shown<Types>[];
  /** The moves that a person may make right now: none while anything else goes on. */
  readonly legal: readonly string[];
  /** A move is being shown, or one is about to be made by itself. */
  readonly busy: boolean;
  readonly computerToMove: boolean;
  /** The move that is about to be shown, where nobody here chose it, or that is on its way to a server. */
  readonly pointing: string | null;
  /** The move that a first tap has chosen, where it takes two. */
  readonly proposed: string | null;
  /** A look stays up until `goOn`. */
  readonly holding: boolean;
  /** The game is over, and `clearAway` has pieces to clear. */
  readonly clearable: boolean;
  /** The serial tells one refusal from the next, even with the same words. */
  readonly refusal: (ToldRefusal<Types['rule']> & { readonly move: string; readonly serial: number }) | null;
  readonly status: Status;
}

/** The state in which an update starts to be shown, with this view of it. */
export function stateFor<Types extends GameTypes>(
  update: Update<Types>,
  holding: boolean,
): Omit<PresenterState<Types>, 'shown' | 'earlier' | 'status'> {
  const { setup, moveCount, hidden, may, noUndo, record, view, heldView, nextMover, clearing } = update;
  return {
    setup,
    moveCount,
    hidden,
    may,
    noUndo,
    record,
    view: (holding && heldView) || view,
    legal: [],
    busy: true,
    computerToMove: nextMover === 'computer',
    pointing: null,
    proposed: null,
    holding,
    clearable: clearing !== null,
    refusal: null,
  };
}
