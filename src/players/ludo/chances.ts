import { bySeat, type Seat } from '../../rules/ludo/board.ts';
import { areOpponents } from '../../rules/ludo/landing.ts';
import { legalMoves } from '../../rules/ludo/legal.ts';
import type { LudoOptions } from '../../rules/ludo/options.ts';
import type { LudoState } from '../../rules/ludo/state.ts';
import { asOffered, bestOf, type Choice, choiceOf } from './choices.ts';
import { estimateChances } from './estimate.ts';

/** Each seat's chance to come first. Partners both have their team's, and an empty seat has none. */
export type Chances = Readonly<Record<Seat, number>>;

export interface Weighed {
  readonly state: LudoState;
  readonly chances: Chances;
}

/** The ends of one roll that are already weighed, since two dice mostly lead to the same one in either order. */
type Known = Map<string, Chances>;

/** Where players play on for places, the first is known before the game is over. */
export function firstHome({ options, finished, result }: LudoState): Seat | undefined {
  return options.playOn ? (result ?? finished)[0] : result?.[0];
}

function weigh(state: LudoState, known: Known): Chances {
  const { options, mover } = state;
  const winner = firstHome(state);
  if (winner) {
    return bySeat((seat) => Number(options.players.includes(seat) && !areOpponents(options, seat, winner)));
  }
  if (state.dice.length > 0) {
    return weigh(bestChoice(state, known).after, known);
  }
  // Sorted, so that it makes not even a rounding's difference which of two like pawns has moved.
  const pawns = bySeat((seat) => state.pawns[seat].toSorted((one, other) => one - other));
  const key = [mover, ...Object.values(pawns)].join();
  const chances = known.get(key) ?? estimateChances({ ...state, pawns });
  known.set(key, chances);
  return chances;
}

function bestChoice(state: LudoState, known: Known): Choice {
  const choices = legalMoves(state).map((move) => choiceOf(state, move));
  return bestOf(choices, ({ after }) => weigh(after, known)[state.mover]);
}

/** A roll in hand counts as played in the way that leaves its roller the best chance. */
export function chancesIn(state: LudoState): Chances {
  return weigh(state, new Map());
}

/** That way to use up the roll in hand, in moves that the page offers. */
export function bestWay(state: LudoState): Choice[] {
  if (state.dice.length === 0) {
    return [];
  }
  const choice = asOffered(state, bestChoice(state, new Map()));
  return [choice, ...bestWay(choice.after)];
}

/** The chances of the seats that play. */
export function ofPlayers({ players }: LudoOptions, chances: Chances): Record<string, number> {
  return Object.fromEntries(players.map((seat) => [seat, chances[seat]]));
}
