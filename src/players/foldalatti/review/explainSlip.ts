import type { BlockState } from '../../../rules/foldalatti/state.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import type { MoveVerdict } from '../../analysis.ts';
import type { Steps } from '../../steps.ts';
import { after, afterTurn } from '../after.ts';
import type { Worth } from '../outlooks.ts';
import { bestOf, lastTurnOf, outcomeOf, type Score } from '../score.ts';
import type { Oracle } from '../search/alphaBeta.ts';
import { isOpenFor } from '../search/search.ts';
import { assess } from '../strongest.ts';
import { bestMovesOf, knownValue } from '../values.ts';
import { verdictOf } from '../verdicts.ts';
import type { BlockFlag } from './findings.ts';
import { type Contrast, contrastsOf, flagOf } from './flags.ts';
import { type Lines, LONGEST_LINE, type Plan, playOut } from './lines.ts';
import type { Slip } from './slips.ts';

/** For a closer look at one position. */
export const CLOSE_NODES = 700_000;
const NODES_FOR_A_GUESS = 100_000;
const NODES_BESIDE_A_TABLE = 10_000;

/** A peg that is lost at once shows after the move and its reply. */
const ROUND = 2;

/** Whether it is proven that neither side can force a win by this turn. A table knows of any before the turn limit. */
function staysOpen(state: BlockState, move: string, lastTurn: number, oracle: Oracle | null): boolean {
  return oracle && lastTurn < state.options.turnLimit
    ? knownValue(after(state, move), state.mover, oracle) === null
    : isOpenFor(state, move, lastTurn - state.turns, 2 * CLOSE_NODES);
}

function bettersOf({ state, move, before, played, cost }: Slip, oracle: Oracle | null): readonly string[] {
  const isOpen = (tried: string, worth: Worth | null): boolean =>
    staysOpen(state, tried, lastTurnOf(worth?.score ?? 0), oracle);
  if (before) {
    return cost !== 'missedWin' || isOpen(move, before) ? bestMovesOf(state, CLOSE_NODES, oracle) : [];
  }
  const { moves, score } = assess(state, cost === 'lostPeg' ? NODES_FOR_A_GUESS : CLOSE_NODES);
  if (moves.includes(move) || outcomeOf(score) === 'loss') {
    return [];
  }
  return cost === 'allowedWin' ? moves.slice(0, 1).filter((better) => isOpen(better, played)) : moves;
}

/**
 * The played move, and the reply that punishes its fault. Null if every such reply would give back what the move cost,
 * and none was made: then the fault is not why the move is worse.
 */
function punished(slip: Slip, { test }: Contrast, oracle: Oracle | null): string[] | null {
  const { state, move, before, reply } = slip;
  const replies = test?.replies?.(state, move);
  if (!replies) {
    return [move];
  }
  const next = afterTurn(state, move);
  const left = (made: string): Score => knownValue(after(next, made), state.mover, oracle) ?? -Infinity;
  const strongest = bestOf(replies, (made) => -left(made));
  const made = strongest.find((one) => one === reply) ?? strongest[0] ?? '';
  if (!before || left(made) < before.score) {
    return [move, made];
  }
  return reply !== undefined && replies.includes(reply) ? [move, reply] : null;
}

function planOf(start: readonly string[], worth: Worth | null, oracle: Oracle | null): Plan {
  const choose = (state: BlockState): string => {
    const { moves, proven } = assess(state, oracle ? NODES_BESIDE_A_TABLE : NODES_FOR_A_GUESS);
    return (worth && !proven && bestMovesOf(state, CLOSE_NODES, oracle)[0]) || (moves[0] ?? '');
  };
  return { start, choose };
}

/** With best play, one of the lines is over by then. */
function longestFor({ state, before, played, cost }: Slip): number {
  const ends = [before, played].flatMap((worth) =>
    worth?.isExact && worth.score !== 0 ? lastTurnOf(worth.score) : [],
  );
  return Math.min(cost === 'lostPeg' ? ROUND : LONGEST_LINE, ...ends.map((end) => end - state.turns));
}

function verdictFrom(state: BlockState, move: string, worth: Worth | null): MoveVerdict {
  return worth && !worth.isExact ? { move, outcome: outcomeOf(worth.score) } : verdictOf(state, move, worth?.score);
}

/** Null where the slip rests on too little, and a closer look does not bear it out. */
export function* explainSlip(record: GameRecord, slip: Slip, oracle: Oracle | null): Steps<BlockFlag | null> {
  const { state, move, before, played, cost } = slip;
  const betters = bettersOf(slip, oracle);
  const [best] = betters;
  if (best === undefined) {
    return null;
  }
  yield;
  const contrast: Contrast = contrastsOf(slip, betters).find((one) => punished(slip, one, oracle)) ?? { better: best };
  const linesFrom = (start: readonly string[]): Steps<Lines> =>
    playOut(state, {
      played: planOf(start, played, oracle),
      better: planOf([contrast.better], before, oracle),
      longest: longestFor(slip),
      hasFault: !!contrast.test,
    });
  const start = punished(slip, contrast, oracle) ?? [move];
  const pointed = yield* linesFrom(start);
  // The plainest reply need not be the strongest.
  const lines = pointed.showsDifference || start.length === 1 ? pointed : yield* linesFrom([move]);
  if (!lines.showsDifference && !(before && played)) {
    return null;
  }
  return flagOf(record, slip, contrast, lines, {
    cost,
    played: verdictFrom(state, move, played),
    better: verdictFrom(state, contrast.better, before),
  });
}
