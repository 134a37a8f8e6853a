import { type Colour, opponentOf } from '../../../rules/foldalatti/bores.ts';
import { legalMoves } from '../../../rules/foldalatti/legal.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import type { Steps } from '../../steps.ts';
import { after } from '../after.ts';
import type { BlockFlag, Takings } from './findings.ts';
import { isAboutTaking } from './tactics.ts';

/** Only a game that is decided at the turn limit takes longer. */
export const LONGEST_LINE = 60;

/** In turns. An end that follows this closely shows more than a difference in takings. */
const NEAR_END = 3;

/** The turns that a line must start with, and who chooses the others. */
export interface Plan {
  readonly start: readonly string[];
  choose(state: BlockState): string;
}

interface Plans {
  readonly played: Plan;
  readonly better: Plan;
  /** In turns. */
  readonly longest: number;
  readonly hasFault: boolean;
}

/** A line after some turn, with the rod or the quarter turn that it owed. */
interface Reached {
  readonly moves: readonly string[];
  readonly state: BlockState;
}

interface Pair {
  readonly played: Reached;
  readonly better: Reached;
}

function goOn({ moves, state }: Reached, move: string): Reached {
  const next = { moves: [...moves, move], state: after(state, move) };
  return next.state.ending || next.state.phase === 'turn' ? next : goOn(next, legalMoves(next.state)[0] ?? '');
}

function takingsOf({ state }: Reached, side: Colour): Takings {
  return { taken: state.lost[opponentOf(side)], lost: state.lost[side] };
}

/** The first round after which the better line is ahead in takings, or the first after which it also stays so. */
function firstAhead(turns: readonly Pair[], side: Colour, forGood: boolean): Pair | undefined {
  const leadIn = (reached: Reached): number => takingsOf(reached, side).taken - takingsOf(reached, side).lost;
  const isAhead = ({ played, better }: Pair): boolean => leadIn(better) > leadIn(played);
  const rounds = turns.filter((_, turn) => turn % 2 === 1);
  return forGood ? rounds[rounds.findLastIndex((round) => !isAhead(round)) + 1] : rounds.find(isAhead);
}

export interface Lines extends Pick<BlockFlag, 'lines' | 'takings'> {
  /** Of each line. */
  readonly turns: number;
  /** Whether the difference can be seen at their ends. */
  readonly showsDifference: boolean;
}

/** Above 0 where the side has won, and below where it has lost. */
function resultIn({ state }: Reached, side: Colour): number {
  const result = state.ending?.result ?? 'draw';
  return Number(result !== 'draw') * (result === opponentOf(side) ? -1 : 1);
}

/**
 * Plays both lines turn by turn until one is over, and cuts them where their takings part. Where those are all that
 * there is to show, they must part for good.
 */
export function* playOut(state: BlockState, { played, better, longest, hasFault }: Plans): Steps<Lines> {
  const side = state.mover;
  const turns: Pair[] = [];
  let last: Pair = { played: { moves: [], state }, better: { moves: [], state } };
  let isOver = false;
  while (!isOver && turns.length < longest) {
    const next = (from: Reached, plan: Plan): Reached =>
      goOn(from, plan.start[turns.length] ?? plan.choose(from.state));
    const nextPlayed = next(last.played, played);
    yield;
    last = { played: nextPlayed, better: next(last.better, better) };
    isOver = !!(last.played.state.ending ?? last.better.state.ending);
    turns.push(last);
    yield;
  }
  const endsApart = resultIn(last.better, side) > resultIn(last.played, side);
  const ahead = isAboutTaking(state) ? firstAhead(turns, side, !hasFault) : undefined;
  const cut = endsApart && ahead && turns.length - turns.indexOf(ahead) <= NEAR_END ? undefined : ahead;
  const shown = cut ?? last;
  return {
    lines: { played: shown.played.moves, better: shown.better.moves },
    ...(cut && { takings: { played: takingsOf(cut.played, side), better: takingsOf(cut.better, side) } }),
    turns: turns.indexOf(shown) + 1,
    showsDifference: endsApart || !!cut,
  };
}
