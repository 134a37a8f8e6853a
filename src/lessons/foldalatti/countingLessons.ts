import { withHands } from '../../puzzles/puzzle.ts';
import {
  COMMON_RULES,
  find,
  from,
  lighting,
  predict,
  pressLook,
  pushLit,
  shown,
  told,
  WHO,
  YES_OR_NO,
} from './steps.ts';

/** The modes in which what lies underneath decides. */
export const COUNTING_LESSONS = {
  learnMajority: from('majority', { holes: 'brr br rbb rb r b r b b' }, [
    ...COMMON_RULES,
    pushLit('lesson.learnMajority.sink', 'b1', 'a2'),
    predict('lesson.learnMajority.who', { choices: WHO, answer: 'nobody', wrong: 'lesson.why.level' }, 'look'),
    shown('lesson.learnMajority.tie', 'c3'),
    find('lesson.learnMajority.swap', 'a2', 'b3', 'lesson.why.noSwap'),
    pressLook('lesson.learnMajority.look'),
    told('lesson.learnMajority.end'),
  ]),

  learnFinalBelow: from('finalBelow', withHands('brr rb rbb bbr r rbb b r b', [2, 1]), [
    ...COMMON_RULES,
    pushLit('lesson.learnFinalBelow.out', 'a1', 'b1'),
    predict('lesson.learnFinalBelow.who', { choices: WHO, answer: 'black', wrong: 'lesson.why.countUnder' }),
    find('lesson.learnFinalBelow.last', 'b1', '', 'lesson.why.stillBehind'),
    told('lesson.learnFinalBelow.end'),
  ]),

  learnFinalBoth: from('finalBoth', withHands('b rb rbb b r b b r b', [2, 1]), [
    ...COMMON_RULES,
    pushLit('lesson.learnFinalBoth.cover', 'a1', 'b1'),
    predict('lesson.learnFinalBoth.who', { choices: WHO, answer: 'black', wrong: 'lesson.why.countBoth' }),
    find('lesson.learnFinalBoth.last', 'b1', '', 'lesson.why.notEnough'),
    told('lesson.learnFinalBoth.end'),
  ]),

  learnTopAndBottom: from('topAndBottom', { holes: 'rbr br br b r r b r b' }, [
    ...COMMON_RULES,
    pushLit('lesson.learnTopAndBottom.sink', 'b1', 'a2'),
    predict('lesson.learnTopAndBottom.who', { choices: WHO, answer: 'nobody', wrong: 'lesson.why.notThree' }, 'look'),
    shown('lesson.learnTopAndBottom.early', 'c3'),
    find('lesson.learnTopAndBottom.third', 'c1', 'a3', 'lesson.why.noneSinks'),
    pressLook('lesson.learnTopAndBottom.look'),
    told('lesson.learnTopAndBottom.end'),
  ]),

  learnPatternBelow: from('patternBelow', { holes: 'brr br r b r b b b b' }, [
    ...COMMON_RULES,
    pushLit('lesson.learnPatternBelow.sink', 'b1', 'a3'),
    lighting(
      'c1',
      predict(
        'lesson.learnPatternBelow.will',
        { choices: YES_OR_NO, answer: 'no', wrong: 'lesson.why.needsThree' },
        'c1 c3',
      ),
    ),
    find('lesson.learnPatternBelow.finish', 'c1', 'b3', 'lesson.why.noRowUnder'),
    pressLook('lesson.learnPatternBelow.look'),
    told('lesson.learnPatternBelow.end'),
  ]),

  learnPatternBoth: from('patternBoth', { holes: 'rbr bbr br b b r b b b' }, [
    ...COMMON_RULES,
    pushLit('lesson.learnPatternBoth.sink', 'c1', 'a3'),
    predict('lesson.learnPatternBoth.who', { choices: WHO, answer: 'nobody', wrong: 'lesson.why.oneRowEach' }),
    find('lesson.learnPatternBoth.top', 'c3', 'b3', 'lesson.why.notBothRows'),
    pressLook('lesson.learnPatternBoth.look'),
    told('lesson.learnPatternBoth.end'),
  ]),
};
