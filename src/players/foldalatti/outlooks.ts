import { opponentOf } from '../../rules/foldalatti/bores.ts';
import { setUpOf } from '../../rules/foldalatti/options.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { Outlook } from '../analysis.ts';
import type { Steps } from '../steps.ts';
import { lastTurnOf, type Score } from './score.ts';
import { fewestMoves, isSolo } from './solitaire.ts';
import { oracleFor } from './tables/oracle.ts';
import { prepareTable } from './tables/tableFor.ts';
import { scoreFor, valueOfPosition } from './values.ts';

const NODES_FOR_ALL = 4_000_000;
const MOST_NODES_FOR_ONE = 150_000;

/** Solitaire has no turn limit. Positions before these last ones are not judged, but for the one that gives par. */
const MOST_SOLO_POSITIONS = 1000;

/** What is proven of a position, for its mover. */
export interface Worth {
  readonly score: Score;
  /** If not, the result is certain, but best play may bring it sooner. */
  readonly isExact: boolean;
}

/** Proves what it can of a position, given what the move that was played there is known to be worth. */
export type Prover = (state: BlockState, played: Worth | null) => Steps<Worth | null>;

export function exactly(score: Score | null | undefined): Worth | null {
  return score === null || score === undefined ? null : { score, isExact: true };
}

export function nodesForEachOf(states: readonly BlockState[]): number {
  return Math.min(MOST_NODES_FOR_ONE, Math.ceil(NODES_FOR_ALL / states.filter(({ phase }) => phase === 'turn').length));
}

/** What the move between two positions is worth to its maker. */
export function worthOfMove(state: BlockState, next: BlockState, ofNext: Worth | null): Worth | null {
  return ofNext && { ...ofNext, score: scoreFor(state.mover, next, ofNext.score) };
}

/**
 * Goes from the last position to the first. That way a move into a won position proves a win that is too far for the
 * search, and Capture's table for the turn limit is built just once.
 */
export function* worthsOf(states: readonly BlockState[], prove: Prover): Steps<(Worth | null)[]> {
  const worths: (Worth | null)[] = states.map(() => null);
  for (const [index, state] of [...states.entries()].reverse()) {
    const next = states[index + 1];
    const played = next ? worthOfMove(state, next, worths[index + 1] ?? null) : null;
    if (next && state.phase !== 'turn') {
      worths[index] = played;
    } else {
      const won = played && played.score > 0 ? { score: played.score, isExact: false } : null;
      worths[index] = (yield* prove(state, played)) ?? won;
    }
    yield;
  }
  return worths;
}

export function outlookOf(state: BlockState, worth: Worth | null | undefined): Outlook {
  if (!worth) {
    return {};
  }
  const { score, isExact } = worth;
  if (score === 0) {
    return { result: 'draw', ...(state.ending && { turns: 0 }) };
  }
  const result = score > 0 ? state.mover : opponentOf(state.mover);
  return { result, ...(isExact && { turns: lastTurnOf(score) - state.turns }) };
}

export function* soloOutlooksOf(states: readonly BlockState[]): Steps<Outlook[]> {
  const outlooks: Outlook[] = [];
  for (const [index, state] of states.entries()) {
    const isJudged = index >= states.length - MOST_SOLO_POSITIONS || state.turns === setUpOf(state.options);
    outlooks.push(isJudged ? { result: 'solo', turns: fewestMoves(state) } : {});
    yield;
  }
  return outlooks;
}

export function* outlooksOf(states: readonly BlockState[]): Steps<Outlook[]> {
  const [first] = states;
  if (!first) {
    return [];
  }
  if (isSolo(first)) {
    return yield* soloOutlooksOf(states);
  }
  yield* prepareTable(first.options);
  const oracle = oracleFor(first.options);
  const nodes = nodesForEachOf(states);
  const worths = yield* worthsOf(states, function* (state) {
    yield;
    return exactly(valueOfPosition(state, nodes, oracle));
  });
  return states.map((state, index) => outlookOf(state, worths[index]));
}
