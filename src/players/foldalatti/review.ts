import { legalMoves } from '../../rules/foldalatti/legal.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { Steps } from '../steps.ts';
import type { Mistake, Outcome, Review } from '../thinking.ts';
import { hintFrom } from './hint.ts';
import { isIndifferent } from './player.ts';
import { lastTurnOf, outcomeOf } from './score.ts';
import { isSolved } from './solved.ts';
import { assess, assessMove } from './strongest.ts';
import { prepareTable } from './tables/tableFor.ts';

/** The nodes for a first glance at all the turns, and again for a closer look at the doubtful ones. */
const NODES_FOR_A_PASS = 6_000_000;
const MOST_NODES_FOR_A_TURN = 600_000;

/** In turns: a win with the mover's present turn or the next. */
const NEAR_WIN = 3;

const RANKS: Readonly<Record<Outcome, number>> = { loss: 0, draw: 1, win: 2 };

interface Turn {
  readonly index: number;
  readonly state: BlockState;
  readonly move: string;
}

function mistakeIn({ index, state, move }: Turn, nodes: number): Mistake | null {
  const assessment = assess(state, nodes);
  if (assessment.moves.includes(move)) {
    return null;
  }
  const before = outcomeOf(assessment.score);
  const played = assessMove(state, move, nodes);
  const after = outcomeOf(played.score);
  if (RANKS[after] >= RANKS[before]) {
    return null;
  }
  // A far win that the search has lost sight of may only have become a little longer.
  if (!played.proven && lastTurnOf(assessment.score) > state.turns + NEAR_WIN) {
    return null;
  }
  const better = hintFrom(state, assessment);
  // The played move was searched one turn further, so the better one has to stand the same test.
  const holds = assessment.proven || outcomeOf(assessMove(state, better.move, nodes).score) !== 'loss';
  return holds ? { index, before, after, better } : null;
}

function* mistakesIn(turns: readonly Turn[]): Steps<Mistake[]> {
  const nodes = Math.min(MOST_NODES_FOR_A_TURN, Math.ceil(NODES_FOR_A_PASS / (2 * turns.length)));
  const mistakes: (Mistake | null)[] = [];
  for (const turn of turns) {
    mistakes.push(mistakeIn(turn, nodes));
    yield;
  }
  return mistakes.filter((mistake) => mistake !== null);
}

/** `states` holds the position before each move. */
export function* reviewGame(states: readonly BlockState[], moves: readonly string[]): Steps<Review> {
  if (states[0]) {
    yield* prepareTable(states[0].options);
  }
  const turns = moves.flatMap((move, index): Turn[] => {
    const state = states[index];
    return state && !isIndifferent(state) && legalMoves(state).length > 1 ? [{ index, state, move }] : [];
  });
  const exact = states.every(({ options }) => isSolved(options));
  const found = yield* mistakesIn(turns);
  const doubtful = turns.filter((turn) => found.some(({ index }) => index === turn.index));
  return { mistakes: exact ? found : yield* mistakesIn(doubtful), exact };
}
