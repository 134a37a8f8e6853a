import { forcesWin, winningMoves } from '../../../players/foldalatti/forced.ts';
import { type Puzzle, stateOf } from '../../../puzzles/puzzle.ts';
import { longestDefence, refute } from '../../../puzzles/replies.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import type { Challenge, Judgement } from './challenge.ts';

/** "Red wins in two": every move that still wins in time is right, and the longest defence answers it. */
export function puzzleChallenge({ record, within, answers }: Puzzle): Omit<Challenge, 'note'> {
  const start = stateOf(record);
  if (!start) {
    throw new Error('A puzzle was proven from a record that the rules refuse.');
  }
  const { mover: side, options } = start;
  const { solo } = MODES[options.mode];
  const turnsLeft = ({ turns }: BlockState): number => within - Math.ceil((turns - start.turns) / (solo ? 1 : 2));

  async function judge(state: BlockState): Promise<Judgement> {
    const left = turnsLeft(state);
    if (forcesWin(state, side, left)) {
      return {
        right: true,
        reply: state.ending || solo ? null : longestDefence(state, left),
        isLast: Boolean(state.ending),
      };
    }
    const { line, flaw, count } = refute(state, side, left);
    return { right: false, line, why: (t) => t(`learn.puzzle.flaw.${flaw}`, { moves: count }) };
  }

  return {
    record,
    title: (t) => t(`block.mode.${options.mode}.name`),
    praise: (t) => t('learn.puzzle.solved'),
    mayHide: record.moves.length === 0 && options.start !== undefined,
    task(t, state) {
      const count = turnsLeft(state);
      if (state.turns > start.turns) {
        return t('learn.puzzle.goOn', { count });
      }
      return solo
        ? t('learn.puzzle.solveIn', { count })
        : t('learn.puzzle.winsIn', { name: t(`page.seat.${side}`), count });
    },
    rightMove: (state) => (state.turns === start.turns ? answers : winningMoves(state, turnsLeft(state)))[0] ?? 'pass',
    judge,
  };
}
