// What the dice offer, before any duty narrows it.
import { PARTNER, type Seat, SIX, YARD } from './board.ts';
import { enterLanding, type Landing, walkLanding } from './landing.ts';
import { makeWalk } from './notation.ts';
import type { HouseRules } from './options.ts';
import type { LudoState } from './state.ts';
import { hasHouseSquares, isInHouse, isUnderWay, trackOf } from './track.ts';

/** Whose pawns the mover moves. Only in teams does a finished seat still get a turn. */
export function colourMoved({ mover, finished }: LudoState): Seat {
  return finished.includes(mover) ? PARTNER[mover] : mover;
}

/** Where a roll can be too high for the house, one of two added dice may take a pawn there alone. */
function mayGoAlone(rules: HouseRules, to: number): boolean {
  const track = trackOf(rules);
  return (rules.finish !== 'any' || hasHouseSquares(track)) && isInHouse(track, to) && to <= track.last;
}

/** The numbers that the unused dice offer a pawn on this place, each once. */
export function countsFor(rules: HouseRules, dice: readonly number[], from: number): readonly number[] {
  const [first, second] = dice;
  if (first === undefined || second === undefined) {
    return dice;
  }
  const singly = first === second ? [first] : [first, second];
  const counts = rules.dice === 'split' ? singly : singly.filter((count) => mayGoAlone(rules, from + count));
  counts.push(first + second);
  return counts;
}

export function tryEnter(state: LudoState): Landing {
  const colour = colourMoved(state);
  if (!state.pawns[colour].includes(YARD)) {
    return 'emptyYard';
  }
  return state.dice.includes(SIX) ? enterLanding(state, colour) : 'needsSix';
}

export function tryWalk(state: LudoState, from: number, count: number): Landing {
  const { options, dice } = state;
  const colour = colourMoved(state);
  if (!state.pawns[colour].includes(from)) {
    return 'noPawn';
  }
  if (from === trackOf(options).last) {
    return 'inHouse';
  }
  if (!countsFor(options, dice, from).includes(count)) {
    return dice.includes(count) ? 'sumOnly' : 'notRolled';
  }
  return walkLanding(state, colour, from, count);
}

export function offeredWalks(state: LudoState): string[] {
  const colour = colourMoved(state);
  const track = trackOf(state.options);
  const places = state.pawns[colour];
  const walks: string[] = [];
  places.forEach((from, pawn) => {
    if (isUnderWay(track, from) && places.indexOf(from) === pawn) {
      for (const count of countsFor(state.options, state.dice, from)) {
        if (typeof walkLanding(state, colour, from, count) === 'number') {
          walks.push(makeWalk(from, count));
        }
      }
    }
  });
  return walks;
}

export function offeredMoves(state: LudoState): string[] {
  const moves = offeredWalks(state);
  if (moves.length === 0) {
    moves.push('pass');
  }
  if (typeof tryEnter(state) === 'number') {
    moves.push('enter');
  }
  return moves;
}
