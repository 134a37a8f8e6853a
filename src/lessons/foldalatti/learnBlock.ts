import { type Lesson, type Lit, line, type MoveTask, READ, SEE_THROUGH } from '../lesson.ts';
import { blockRecord } from './positions.ts';
import { WHICH_COLOUR } from './steps.ts';

const record = blockRecord({}, '', null);

/** The hole nearest to the learner, where no other hides its pegs. */
const lit: Lit = { top: ['b1'] };

function push(moves: string, wrong: MoveTask['wrong']): MoveTask {
  return { type: 'move', moves: line(moves), wrong };
}

export const learnBlock: Lesson = {
  record,
  play: { mode: 'capture' },
  steps: [
    { say: 'lesson.learnBlock.one', ...SEE_THROUGH, lit, task: push('red:b1', 'lesson.wrong.litHole') },
    { say: 'lesson.learnBlock.three', ...SEE_THROUGH, lit, task: push('black:b1 black:b1', 'lesson.wrong.sameHole') },
    { say: 'lesson.learnBlock.underside', ...SEE_THROUGH, lit, task: { type: 'tip' } },
    {
      say: 'lesson.learnBlock.fourth',
      ...SEE_THROUGH,
      tipped: true,
      lit: { top: ['b1'], under: ['b1'] },
      task: push('black:b1', 'lesson.wrong.fullHole'),
    },
    { say: 'lesson.learnBlock.rod', ...SEE_THROUGH, lit, task: push('rod:b1', 'lesson.wrong.rod') },
    // A fresh table, as the rod's pegs in the tray would muddle the guess.
    {
      say: 'lesson.learnBlock.solid',
      record,
      lit,
      task: push('black:b1 red:b1 red:b1', 'lesson.wrong.sameHole'),
    },
    {
      say: 'lesson.learnBlock.predict',
      lit,
      task: {
        type: 'predict',
        choices: WHICH_COLOUR,
        answer: 'black',
        moves: ['red:b1'],
        wrong: 'lesson.wrong.oldest',
      },
    },
    { say: 'lesson.learnBlock.end', task: READ },
  ],
};
