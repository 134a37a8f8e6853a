import { START, YARD } from './board.ts';
import { capturesAt } from './landing.ts';
import { type ParsedMove, parseMove } from './notation.ts';
import { colourMoved, offeredMoves, tryEnter, tryWalk } from './offers.ts';
import type { Duty, LudoState } from './state.ts';

function clears(state: LudoState, move: ParsedMove): boolean {
  return move.type === 'walk' && move.from === START && state.pawns[colourMoved(state)].includes(YARD);
}

function captures(state: LudoState, move: ParsedMove): boolean {
  const to = move.type === 'walk' ? tryWalk(state, move.from, move.count) : move.type === 'enter' && tryEnter(state);
  return typeof to === 'number' && capturesAt(state, colourMoved(state), to).length > 0;
}

/** Each duty, and whether a move meets it, in the order in which they narrow the moves. */
const DUTIES: readonly (readonly [Duty, (state: LudoState, move: ParsedMove) => boolean])[] = [
  ['clearStart', clears],
  ['mustEnter', (_, move) => move.type === 'enter'],
  ['mustCapture', captures],
];

const NONE: ReadonlyMap<string, Duty> = new Map();

/** The moves that the dice offer but a duty forbids, each with the first duty to do so. */
export function barredMoves(state: LudoState, offered?: readonly string[]): ReadonlyMap<string, Duty> {
  let barred = NONE;
  let left = offered;
  for (const [duty, isMetBy] of DUTIES) {
    if (state.options[duty]) {
      left ??= offeredMoves(state);
      const meeting = left.filter((move) => isMetBy(state, parseMove(move) ?? { type: 'pass' }));
      if (meeting.length > 0 && meeting.length < left.length) {
        const others = left.filter((move) => !meeting.includes(move));
        barred = new Map([...barred, ...others.map((move) => [move, duty] as const)]);
        left = meeting;
      }
    }
  }
  return barred;
}
