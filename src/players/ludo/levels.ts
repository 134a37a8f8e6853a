import type { Seat } from '../../rules/ludo/board.ts';
import { sensibleMoves } from '../../rules/ludo/sameResult.ts';
import type { LudoState } from '../../rules/ludo/state.ts';
import type { LudoReason } from '../reasons.ts';
import { bestOf, type Choice, choiceOf, choicesIn } from './choices.ts';
import { chanceToWin } from './evaluate.ts';
import type { Weights } from './network.ts';
import { reasonFor } from './reasons.ts';

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** How often the easy level looks at the board before it moves. */
const EASY_ATTENTION = 0.3;

const PRIORITY: Readonly<Record<LudoReason, number>> = {
  capture: 6,
  enter: 5,
  safe: 4,
  house: 3,
  escape: 2,
  blockade: 1,
  advance: 0,
  only: 0,
};

export function chooseAtRandom(state: LudoState, random: Random): Choice {
  const moves = sensibleMoves(state);
  return choiceOf(state, moves[Math.floor(random() * moves.length)] ?? 'pass');
}

/** Plays by rule of thumb, one die at a time; of two like moves, that of the pawn in front. */
export function chooseMiddle(state: LudoState): Choice {
  return bestOf(choicesIn(state), (choice) => 100 * PRIORITY[reasonFor(state, choice)] + (choice.pawnMove?.to ?? 0));
}

export function chooseEasy(state: LudoState, random: Random): Choice {
  return random() < EASY_ATTENTION ? chooseMiddle(state) : chooseAtRandom(state, random);
}

/** `known` holds the ends already weighed, since two dice mostly lead to the same one in either order. */
export function worthOf(weights: Weights, state: LudoState, thinker: Seat, known: Map<string, number>): number {
  if (state.dice.length > 0) {
    return Math.max(...choicesIn(state).map(({ after }) => worthOf(weights, after, thinker, known)));
  }
  const { red, green, yellow, blue } = state.pawns;
  const key = state.mover + String.fromCharCode(...red, ...green, ...yellow, ...blue);
  const worth = known.get(key) ?? chanceToWin(weights, state, thinker);
  known.set(key, worth);
  return worth;
}

/** Tries every way to use the whole roll, and takes the one that leaves the best chance to win. */
export function chooseBest(state: LudoState, weights: Weights): Choice {
  const known = new Map<string, number>();
  return bestOf(choicesIn(state), ({ after }) => worthOf(weights, after, state.mover, known));
}
