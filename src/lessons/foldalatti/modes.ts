import type { Mode } from '../../rules/foldalatti/modes.ts';
import { type Lesson, SEE_THROUGH, type Sentence, type Step, watch } from '../lesson.ts';
import { afterOpening, blockRecord, LATE_CAPTURE } from './positions.ts';

/** The wood is see-through, as what counts goes on inside it. */
function shown(say: Sentence, moves: string): Step {
  return { say, ...SEE_THROUGH, task: watch(moves) };
}

function midGame(mode: Mode, moves: string, steps: Lesson['steps']): Lesson {
  return { record: afterOpening({ mode }, moves), play: { mode }, steps };
}

const SET_UP = 'red:a1 red:b1 black:c1 black:a2 black:b2 red:c2 red:a3 black:b3 red:c3 black:b1 red:b2 black:a3';

export const MODE_LESSONS: Readonly<Record<Mode, Lesson>> = {
  capture: {
    record: LATE_CAPTURE,
    play: { mode: 'capture' },
    steps: [
      shown('lesson.capture.captive', 'b1'),
      shown('lesson.capture.own', 'c1'),
      shown('lesson.capture.win', 'a3'),
    ],
  },
  knockout: midGame(
    'knockout',
    'b3 a3 b2 a1 c3 b1 c2 b3 a3 b2 b1 b3 a1 c1 c1 a3 a2 a3 b2 b3 c1 b1 a2 a1 b3 a3 a2 a1 c2',
    [shown('lesson.knockout.out', 'a1'), shown('lesson.capture.own', 'a2'), shown('lesson.knockout.win', 'a1 a1')],
  ),
  majority: midGame('majority', 'c2 a3 b2 c2 c1 c1 a3', [
    shown('lesson.majority.build', 'b2'),
    shown('lesson.majority.look', 'look'),
    shown('lesson.majority.win', 'a3 a1 look'),
  ]),
  finalBelow: midGame(
    'finalBelow',
    'b3 c2 c3 b1 a1 a1 b2 b3 c3 c3 a3 b3 c1 b1 b2 a3 c2 a2 b3 c1 a2 a1 c2 b1 a1 b3 a3',
    [shown('lesson.finalBelow.out', 'a1 a1'), { say: 'lesson.finalBelow.win', task: watch('b1 b2') }],
  ),
  finalBoth: midGame('finalBoth', 'a1 c3 a2 a3 c2 b1 b3 a1 b3 c3 b2 c1 c3 a3 a3 b2 c3 a1 b3 a2 a3 b1 c2 a2 b3 b3 b1', [
    shown('lesson.finalBelow.out', 'a3 b2'),
    { say: 'lesson.finalBoth.win', task: watch('b1 b2') },
  ]),
  topAndBottom: midGame('topAndBottom', 'b2 b3 b2 c1 b3', [
    shown('lesson.topAndBottom.build', 'c1'),
    shown('lesson.topAndBottom.look', 'look'),
    shown('lesson.topAndBottom.win', 'b3 a1 look'),
  ]),
  patternBelow: midGame('patternBelow', 'c1 b2 c1 a3 a3', [
    { ...shown('lesson.patternBelow.build', 'b2'), lit: { under: ['c1', 'b2', 'a3'] } },
    shown('lesson.patternBelow.look', 'look'),
    shown('lesson.patternBelow.win', 'a3 a1 look'),
  ]),
  patternBoth: midGame('patternBoth', 'b3 a1 b3 b2 a1 b2 c1 c3 a1', [
    { ...shown('lesson.patternBelow.build', 'c3'), lit: { under: ['a1', 'b2', 'c3'] } },
    { ...shown('lesson.patternBoth.look', 'look'), lit: { under: ['a1', 'b2', 'c3'] } },
    shown('lesson.patternBoth.win', 'c2 b1 look'),
  ]),
  encircle: {
    record: blockRecord({ mode: 'encircle' }, 'b2 a2 a1', 'black'),
    play: { mode: 'encircle' },
    steps: [
      { say: 'lesson.encircle.push', task: watch('b2', 'b2') },
      { say: 'lesson.encircle.shut', task: watch('b1 c1') },
      { say: 'lesson.encircle.rod', task: watch('rod') },
    ],
  },
  solitaire: {
    record: blockRecord({ mode: 'solitaire', goal: '.r..b....' }, SET_UP, null),
    play: { mode: 'solitaire' },
    steps: [
      shown('lesson.solitaire.build', 'black:b1'),
      shown('lesson.solitaire.look', 'look'),
      shown('lesson.solitaire.win', 'red:b2 look'),
    ],
  },
};
