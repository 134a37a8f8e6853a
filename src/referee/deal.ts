import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';
import { goTo, isOver, type Match, type MatchExtras } from './match.ts';
import type { TurnPolicy } from './turnPolicy.ts';

/** Up to this many moves, the dealer plays. */
export function dealerMoves({ dealt, shownAgain = 0 }: MatchExtras): number {
  return Math.max(dealt, shownAgain);
}

/** The record with the moves that the dealer has still to play, which belong to the game already. */
export function withWholeDeal(record: GameRecord, extras: MatchExtras): GameRecord {
  const left = Math.max(0, dealerMoves(extras) - record.moves.length);
  return { ...record, moves: [...record.moves, ...extras.undone.slice(0, left)] };
}

/** The first moves of a game for one, which set its puzzle. Null in other games, and until they are all made. */
export function setUpOf<Types extends GameTypes>(match: Match<Types>, policy: TurnPolicy<Types>): string[] | null {
  const length = policy.setUpLength?.(match.game.view(match.state, 'memory')) ?? 0;
  const { moves } = withWholeDeal(match.record, match.extras);
  return match.game.seats(match.options).length === 1 && moves.length >= length ? moves.slice(0, length) : null;
}

/** A game as it is for someone who is sent it: its set-up is dealt, and if it is hidden, all of it is played to them. */
export function asReceived<Types extends GameTypes>(match: Match<Types>, policy: TurnPolicy<Types>): Match<Types> {
  const setUp = setUpOf(match, policy);
  if (!setUp) {
    return match;
  }
  const dealt = { ...match, extras: { ...match.extras, dealt: setUp.length } };
  if (match.record.view !== 'memory' || isOver(match)) {
    return dealt;
  }
  const rewound = goTo(dealt, 0);
  return { ...rewound, extras: { ...rewound.extras, shownAgain: match.record.moves.length } };
}
