import { type Lesson, line, READ, SEE_THROUGH, watch } from '../lesson.ts';
import { blockRecord, LATE_CAPTURE, OPENING } from './positions.ts';
import { WHICH_COLOUR } from './steps.ts';

const options = { mode: 'capture' };

export const learnCapture: Lesson = {
  record: blockRecord(options, line(OPENING).slice(0, -1).join(' ')),
  play: options,
  steps: [
    {
      say: 'lesson.learnCapture.opening',
      lit: { top: ['b1'] },
      task: { type: 'move', moves: ['b1'], wrong: 'lesson.wrong.litHole' },
    },
    {
      say: 'lesson.learnCapture.captive',
      record: LATE_CAPTURE,
      ...SEE_THROUGH,
      lit: { top: ['b1'], under: ['b1'] },
      task: { type: 'move', moves: ['b1'], wrong: 'lesson.wrong.blackAtBottom' },
    },
    { say: 'lesson.learnCapture.own', ...SEE_THROUGH, task: watch('c1') },
    {
      say: 'lesson.learnCapture.which',
      lit: { top: ['b1'] },
      task: { type: 'predict', choices: WHICH_COLOUR, answer: 'red', moves: [], wrong: 'lesson.why.bottomFalls' },
    },
    {
      say: 'lesson.learnCapture.fifth',
      mayInspect: true,
      task: {
        type: 'move',
        moves: ['a3'],
        wrong: 'lesson.wrong.notFull',
        whyNot: { b1: 'lesson.wrong.ownPeg', c1: 'lesson.wrong.ownPeg', c3: 'lesson.wrong.ownPeg' },
      },
    },
    { say: 'lesson.learnCapture.end', task: READ },
  ],
};
