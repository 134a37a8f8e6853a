import type { Seat } from '../../rules/ludo/board.ts';
import type { Outlook } from '../analysis.ts';
import { type Chances, firstHome, type Weighed } from './chances.ts';
import { type Side, sidesOf } from './estimate.ts';
import { findFlags, type LudoFlag, type Move } from './flags.ts';

/** What one move did to the chance of the seat that made it. A forced move and the best choice change nothing. */
interface Change {
  readonly by: 'dice' | 'choice';
  readonly seat: string;
  readonly change: number;
}

/** What became of a side's chance: `start`, `dice` and both kinds of choices add up to `end`. Resigning is a choice. */
interface Totals {
  readonly seats: Side;
  readonly start: number;
  /** Everybody's rolls. */
  readonly dice: number;
  readonly ownChoices: number;
  readonly othersChoices: number;
  readonly end: number;
}

/** Whether the dice or the choices did more for the side that gained most on the board. */
interface Verdict {
  readonly seats: Side;
  readonly by: Change['by'];
  readonly game: 'won' | 'resigned' | 'open';
}

export interface LudoReview {
  readonly game: 'ludo';
  /** One for each position, from the start to the end. */
  readonly outlooks: readonly Outlook[];
  /** One for each move. */
  readonly changes: readonly Change[];
  /** One for each side, in playing order. */
  readonly totals: readonly Totals[];
  /** Null while no side has gained much. */
  readonly verdict: Verdict | null;
  /** The luckiest roll, and each side's costliest choice, in the order of play. */
  readonly flags: readonly LudoFlag[];
}

const TELLING_GAIN = 0.05;

function changeFor(seat: Seat, { before, after }: Move): number {
  return after.chances[seat] - before.chances[seat];
}

function totalsOf(seats: Side, moves: readonly Move[], start: Chances, end: Chances): Totals {
  const [seat] = seats;
  const sum = (counts: (move: Move) => boolean): number =>
    moves.filter(counts).reduce((total, move) => total + changeFor(seat, move), 0);
  return {
    seats,
    start: start[seat],
    dice: sum(({ by }) => by === 'dice'),
    ownChoices: sum((move) => move.by === 'choice' && seats.includes(move.seat)),
    othersChoices: sum((move) => move.by === 'choice' && !seats.includes(move.seat)),
    end: end[seat],
  };
}

function verdictOn(totals: readonly Totals[], game: Verdict['game']): Verdict | null {
  const gainOf = ({ start, end }: Totals): number => end - start;
  const [most] = totals.toSorted((one, other) => gainOf(other) - gainOf(one));
  if (!most || gainOf(most) < TELLING_GAIN) {
    return null;
  }
  return { seats: most.seats, by: most.dice >= most.ownChoices + most.othersChoices ? 'dice' : 'choice', game };
}

/** `positions` has one more than `played`, and `end` is the last of them after any resignation. */
export function reviewGame(
  played: readonly string[],
  positions: readonly Weighed[],
  end: Weighed,
): Omit<LudoReview, 'game' | 'outlooks'> {
  const [first = end] = positions;
  const last = positions.at(-1) ?? end;
  const moves = played.map((move, index): Move => {
    const [before = end, after = end] = positions.slice(index, index + 2);
    return {
      index,
      move,
      by: before.state.dice.length > 0 ? 'choice' : 'dice',
      seat: before.state.mover,
      before,
      after,
    };
  });
  const sides = sidesOf(end.state.options);
  const onBoard = sides.map((side) => totalsOf(side, moves, first.chances, last.chances));
  const isResigned = end.state.result !== last.state.result;
  return {
    changes: moves.map((move) => ({ by: move.by, seat: move.seat, change: changeFor(move.seat, move) })),
    totals: isResigned ? onBoard.map((totals) => withResignation(totals, end.chances)) : onBoard,
    verdict: verdictOn(onBoard, isResigned ? 'resigned' : firstHome(end.state) ? 'won' : 'open'),
    flags: findFlags(moves, sides),
  };
}

function withResignation(totals: Totals, chances: Chances): Totals {
  const end = chances[totals.seats[0]];
  const whose = end === 0 ? 'ownChoices' : 'othersChoices';
  return { ...totals, [whose]: totals[whose] + end - totals.end, end };
}
