import { describe, expect, test } from 'vitest';
import { movesLeftBy, RULES_OF_THUMB } from '../../src/lessons/foldalatti/rulesOfThumb.ts';
import { STRATEGY_LESSONS } from '../../src/lessons/foldalatti/strategyLessons.ts';
import { recordAt } from '../../src/lessons/lesson.ts';
import { BEST_PLAY } from '../../src/players/foldalatti/bestPlay.ts';
import { outcomeOf } from '../../src/players/foldalatti/score.ts';
import { assess, assessMove } from '../../src/players/foldalatti/strongest.ts';
import { stateOf } from '../../src/puzzles/puzzle.ts';
import { legalMoves } from '../../src/rules/foldalatti/legal.ts';
import { SOLVED_MODES, TWO_PLAYER_MODES } from '../players/foldalatti/games.ts';
import { OPENING, stateAfter } from '../rules/foldalatti/games.ts';
import { sampled } from '../sample.ts';

const NODES = 20_000;

describe.each(Object.entries(STRATEGY_LESSONS))('%s', (_, lesson) => {
  const rules = RULES_OF_THUMB[lesson.play.mode];
  const exercises = lesson.steps.flatMap(({ say, task }, index) =>
    task.type === 'move' && task.moves[0] !== 'rod'
      ? { name: say.split('.').at(-1), move: task.moves[0], state: stateOf(recordAt(lesson, index)) }
      : [],
  );
  const ofRules = exercises.filter(({ name }) => name !== 'all');

  test('has one step for each of at most four rules', () => {
    expect(ofRules.map(({ name }) => name).sort()).toEqual(rules.toSorted());
    expect(rules.length).toBeLessThanOrEqual(4);
  });

  test.each(exercises)('$name asks for the one move that the rules leave', ({ move, state }) => {
    expect(movesLeftBy(rules, state)).toEqual([move]);
  });

  test.each(ofRules)('$name needs its own rule, and none that comes later', ({ name, move, state }) => {
    const names = ofRules.map((exercise) => exercise.name);
    const leftByFirst = (count) =>
      movesLeftBy(
        rules.filter((rule) => names.indexOf(rule) < count),
        state,
      );
    expect(leftByFirst(names.indexOf(name))).not.toEqual([move]);
    expect(leftByFirst(names.indexOf(name) + 1)).toEqual([move]);
  });

  test.each(exercises)('$name refuses no move with a better outcome, and does not lose', ({ move, state }) => {
    const rankOf = (some) => ['loss', 'draw', 'win'].indexOf(outcomeOf(assessMove(state, some, NODES).score));
    expect(rankOf(move)).toBe(Math.max(1, ...legalMoves(state).map(rankOf)));
  });
});

describe('what Learn says of best play', () => {
  // After the nine pushes of the opening, the second player is to move.
  const resultOf = ({ score }) => ({ win: 'second', draw: 'draw', loss: 'first' })[outcomeOf(score)];

  test('covers every mode for two', () => {
    expect(Object.keys(BEST_PLAY).sort()).toEqual(TWO_PLAYER_MODES.toSorted());
  });

  // Knockout's table is slow, so it is left to the wide suite.
  const modes = [...SOLVED_MODES, 'knockout'].slice(0, SOLVED_MODES.length + sampled(0, 1));

  test.each(modes)('is what %s’s table gives', (mode) => {
    const assessment = assess(stateAfter({ mode }, OPENING), NODES);
    expect([resultOf(assessment), assessment.proven]).toEqual([BEST_PLAY[mode], true]);
  });

  test.each(['patternBelow', 'patternBoth'])('is not refuted by a search in %s', (mode) => {
    expect(resultOf(assess(stateAfter({ mode }, OPENING), 200_000))).toBe(BEST_PLAY[mode]);
  });
});
