import { type Layout, recordOf } from '../../puzzles/puzzle.ts';
import { isHole } from '../../rules/foldalatti/holes.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import type { Mode } from '../../rules/foldalatti/modes.ts';
import { type Lesson, line, type PredictTask, READ, SEE_THROUGH, type Sentence, type Step, watch } from '../lesson.ts';
import type { Variation } from '../topics.ts';

/** A lesson from a position with red, the learner, to move. */
export function from(mode: Mode, layout: Layout, steps: Lesson['steps'], variation?: Variation): Lesson {
  const record = recordOf(mode, layout);
  const rule = variation && { [variation]: true };
  return { record: { ...record, options: { ...record.options, ...rule } }, play: { mode, ...rule }, steps };
}

export function lighting(holes: string, step: Step): Step {
  return { ...step, lit: { top: line(holes).filter(isHole) } };
}

/** The learner pushes where it is lit. */
export function pushLit(say: Sentence, moves: string, reply = ''): Step {
  const hole = parsePush(line(moves)[0] ?? '')?.hole ?? '';
  return lighting(hole, find(say, moves, reply, 'lesson.wrong.litHole'));
}

/** The learner has to find the move. */
export function find(say: Sentence, moves: string, reply: string, wrong: Sentence): Step {
  return { say, ...SEE_THROUGH, task: { type: 'move', moves: line(moves), reply: line(reply), wrong } };
}

export function pressLook(say: Sentence): Step {
  return find(say, 'look', '', 'lesson.why.pressLook');
}

/** The learner picks the `answer` among the choices, and then the table plays the moves that prove it. */
export function predict(say: Sentence, question: Omit<PredictTask, 'type' | 'moves'>, moves = ''): Step {
  return { say, ...SEE_THROUGH, task: { type: 'predict', ...question, moves: line(moves) } };
}

export function shown(say: Sentence, moves: string, refused?: string): Step {
  return { say, ...SEE_THROUGH, task: watch(moves, refused) };
}

export function told(say: Sentence): Step {
  return { say, task: READ };
}

/** What the modes with an opening have in common, for someone who starts with one of them. */
export const COMMON_RULES = [
  told('lesson.common.opening'),
  { ...told('lesson.common.hidden'), ...SEE_THROUGH },
] as const;

export const WHICH_COLOUR = ['red', 'black'] as const;
export const WHO = ['red', 'black', 'nobody'] as const;
export const YES_OR_NO = ['yes', 'no'] as const;
export const HOW_MANY = ['one', 'two', 'three'] as const;
