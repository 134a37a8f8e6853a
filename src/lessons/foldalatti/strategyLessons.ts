import { type Layout, recordOf, stateOf } from '../../puzzles/puzzle.ts';
import { type Lesson, line, SEE_THROUGH, type Sentence, type Step } from '../lesson.ts';
import { RULES_OF_THUMB, rulesAgainst } from './rulesOfThumb.ts';
import { find, told } from './steps.ts';

type TaughtMode = keyof typeof RULES_OF_THUMB;

/** A position in which the rules of thumb leave one move. */
interface Exercise extends Layout {
  readonly say: Sentence;
  readonly move: string;
  readonly reply?: string;
}

/** The level that the rules were measured against. */
const FAIR = 2;

/** Any other move is answered with the rule that it breaks. */
function stepOf(mode: TaughtMode, { say, move, reply = '', ...layout }: Exercise): Step {
  const rules = RULES_OF_THUMB[mode];
  const record = recordOf(mode, layout);
  const state = stateOf(record);
  const broken = state ? [...rulesAgainst(rules, state)] : [];
  const whyNot = Object.fromEntries(broken.map(([other, rule]) => [other, `lesson.rule.${rule}` as const]));
  const task = { type: 'move', moves: [move], reply: line(reply), wrong: `lesson.rule.${rules[0]}`, whyNot } as const;
  // Encircle is played on the top face, so its wood stays solid.
  return { say, record, task, ...(mode !== 'encircle' && SEE_THROUGH) };
}

function strategy(mode: TaughtMode, [first, ...more]: readonly [Exercise, ...Exercise[]], ...finish: Step[]): Lesson {
  return {
    record: recordOf(mode, first),
    play: { mode },
    level: FAIR,
    steps: [
      stepOf(mode, first),
      ...more.map((exercise) => stepOf(mode, exercise)),
      ...finish,
      told('lesson.strategy.end'),
    ],
  };
}

export const STRATEGY_LESSONS = {
  learnCaptureStrategy: strategy('capture', [
    { say: 'lesson.learnCaptureStrategy.cover', holes: 'rbb rbb rb rrb b rrb rr rb rb', move: 'b2' },
    { say: 'lesson.learnCaptureStrategy.noThird', holes: 'r b br rb br r rb rbr rbb', lost: [1, 1], move: 'b1' },
    { say: 'lesson.learnCaptureStrategy.pair', holes: 'rr rb r b b bbr br rb b', lost: [2, 2], move: 'c2' },
    { say: 'lesson.learnCaptureStrategy.all', holes: 'br rb b bbb r rr rb br r', lost: [3, 4], move: 'a2' },
  ]),

  learnMajorityStrategy: strategy('majority', [
    { say: 'lesson.learnMajorityStrategy.gain', holes: 'r br r b r b rrb b br', move: 'a3' },
    { say: 'lesson.learnMajorityStrategy.stack', holes: 'b rbb rr r b b br br r', move: 'c1' },
    { say: 'lesson.learnMajorityStrategy.hasRoom', holes: 'rrr rbb rb b b bb r rb rb', move: 'a3' },
    { say: 'lesson.learnMajorityStrategy.look', holes: 'brr rbb brr r b rb b r b', move: 'look' },
  ]),

  learnPatternBelowStrategy: strategy(
    'patternBelow',
    [
      { say: 'lesson.learnPatternBelowStrategy.gain', holes: 'r r rrr r bbr bb brb rbb rbb', move: 'a3' },
      { say: 'lesson.learnPatternBelowStrategy.cover', holes: 'b bb br r rr rb bbb r rr', move: 'c1' },
      { say: 'lesson.learnPatternBelowStrategy.all', holes: 'brr brr rr b rb b bb b rb', move: 'c1', reply: 'a1' },
    ],
    find('lesson.learnPatternBelowStrategy.look', 'look', '', 'lesson.rule.look'),
  ),

  learnEncircleStrategy: strategy(
    'encircle',
    [
      { say: 'lesson.learnEncircleStrategy.cover', holes: '- - - - br - - - r', move: 'b2' },
      { say: 'lesson.learnEncircleStrategy.noCorner', holes: '- - r - - - - b b', move: 'b3' },
      { say: 'lesson.learnEncircleStrategy.encircle', holes: 'r b - - r - - b -', lost: [3, 6], move: 'c1' },
    ],
    { ...find('lesson.learnEncircle.rod', 'rod', '', 'lesson.why.pressRod'), cutaway: false },
  ),
};
