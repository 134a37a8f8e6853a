import { withHands } from '../../puzzles/puzzle.ts';
import type { Step } from '../lesson.ts';
import {
  COMMON_RULES,
  find,
  from,
  HOW_MANY,
  lighting,
  predict,
  pressLook,
  pushLit,
  shown,
  told,
  WHICH_COLOUR,
  YES_OR_NO,
} from './steps.ts';

export const learnKnockout = from('knockout', withHands('rrb bbr r b r b r b r', [4, 2]), [
  ...COMMON_RULES,
  pushLit('lesson.learnKnockout.out', 'a1', 'a2'),
  lighting(
    'b1',
    predict(
      'lesson.learnKnockout.which',
      { choices: WHICH_COLOUR, answer: 'red', wrong: 'lesson.why.bottomFalls' },
      'b1',
    ),
  ),
  shown('lesson.learnKnockout.free', 'b1'),
  find('lesson.learnKnockout.last', 'b1', 'c2', 'lesson.why.stillFree'),
  told('lesson.learnKnockout.end'),
]);

/** Encircle is played on the top face, so its wood stays solid. */
function onTop(step: Step): Step {
  return { ...step, cutaway: false };
}

export const learnEncircle = from('encircle', { holes: 'b - - r b - - - b', lost: [3, 5] }, [
  onTop(pushLit('lesson.learnEncircle.cover', 'b2', 'b1')),
  onTop(shown('lesson.learnEncircle.barred', '', 'b1')),
  lighting('a1 b1', told('lesson.learnEncircle.group')),
  lighting('c1', told('lesson.learnEncircle.room')),
  lighting(
    'c1',
    onTop(predict('lesson.learnEncircle.many', { choices: HOW_MANY, answer: 'two', wrong: 'lesson.why.wholeGroup' })),
  ),
  told('lesson.learnEncircle.own'),
  onTop(find('lesson.learnEncircle.shut', 'c1', '', 'lesson.why.notShut')),
  onTop(find('lesson.learnEncircle.rod', 'rod', '', 'lesson.why.pressRod')),
  told('lesson.learnEncircle.end'),
]);

export const learnSolitaire = from('solitaire', { holes: 'br brr r b r b r b r', goal: 'rb.......' }, [
  pushLit('lesson.learnSolitaire.sink', 'black:a1'),
  lighting(
    'b1',
    predict('lesson.learnSolitaire.many', { choices: HOW_MANY, answer: 'two', wrong: 'lesson.why.oneStepEach' }),
  ),
  pushLit('lesson.learnSolitaire.twice', 'red:b1 red:b1'),
  pressLook('lesson.learnSolitaire.look'),
  told('lesson.learnSolitaire.end'),
]);

export const learnNoRepeat = from(
  'capture',
  { holes: 'b bb r b r r b r r', lost: [3, 4] },
  [
    pushLit('lesson.learnNoRepeat.sink', 'b1', 'a1'),
    lighting(
      'b1',
      predict('lesson.learnNoRepeat.may', { choices: YES_OR_NO, answer: 'no', wrong: 'lesson.why.ownBar' }),
    ),
    shown('lesson.learnNoRepeat.theirs', '', 'a1'),
    pushLit('lesson.learnNoRepeat.moves', 'c1', 'a2'),
    find('lesson.learnNoRepeat.fifth', 'b1', '', 'lesson.why.nothingFalls'),
    told('lesson.learnNoRepeat.end'),
  ],
  'noRepeat',
);

export const learnTurning = from(
  'capture',
  { holes: 'r b bb b b r r b r', lost: [3, 4] },
  [
    pushLit('lesson.learnTurning.sink', 'c1'),
    lighting('c1', onTop(find('lesson.learnTurning.turn', 'right', '', 'lesson.why.turnRight'))),
    lighting(
      'c1',
      onTop(
        predict(
          'lesson.learnTurning.where',
          { choices: ['a3', 'c3', 'c1'], answer: 'a3', wrong: 'lesson.why.clockwise' },
          'b2 right',
        ),
      ),
    ),
    { ...onTop(find('lesson.learnTurning.fifth', 'c1', '', 'lesson.wrong.notFull')), mayInspect: true },
    told('lesson.learnTurning.end'),
  ],
  'turning',
);
