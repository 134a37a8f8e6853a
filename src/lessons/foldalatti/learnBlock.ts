import { type Lesson, type Lit, line, type MoveTask, READ } from '../lesson.ts';
import { blockRecord } from './positions.ts';

/** The hole nearest to the learner, where no other hides its pegs. */
const lit: Lit = { top: ['b1'] };

function push(moves: string, wrong: MoveTask['wrong']): MoveTask {
  return { type: 'move', moves: line(moves), wrong };
}

export const learnBlock: Lesson = {
  record: blockRecord({}, '', null),
  play: { mode: 'capture' },
  steps: [
    { say: 'lesson.learnBlock.one', xray: true, lit, task: push('red:b1', 'lesson.wrong.litHole') },
    { say: 'lesson.learnBlock.three', xray: true, lit, task: push('black:b1 black:b1', 'lesson.wrong.sameHole') },
    { say: 'lesson.learnBlock.underside', xray: true, lit, task: { type: 'tip' } },
    {
      say: 'lesson.learnBlock.fourth',
      xray: true,
      tipped: true,
      lit: { top: ['b1'], under: ['b1'] },
      task: push('black:b1', 'lesson.wrong.fullHole'),
    },
    { say: 'lesson.learnBlock.rod', xray: true, lit, task: push('rod:b1', 'lesson.wrong.rod') },
    { say: 'lesson.learnBlock.solid', lit, task: push('black:b1 red:b1 red:b1', 'lesson.wrong.sameHole') },
    {
      say: 'lesson.learnBlock.predict',
      lit,
      task: { type: 'predict', push: 'red:b1', falls: 'black', wrong: 'lesson.wrong.oldest' },
    },
    { say: 'lesson.learnBlock.end', task: READ },
  ],
};
