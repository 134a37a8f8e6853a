import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordBefore } from '../../src/explainer/figure.ts';
import { BLOCK_FIGURES, VARIATION_FIGURES } from '../../src/explainer/foldalatti/figures.ts';
import { decidingMoment } from '../../src/explainer/foldalatti/moments.ts';
import { basicFigures } from '../../src/explainer/ludo/basics.ts';
import { houseRuleFigures } from '../../src/explainer/ludo/houseRules.ts';
import { isBareBlock } from '../../src/lessons/lesson.ts';
import { VARIATIONS } from '../../src/lessons/topics.ts';
import { freePlay } from '../../src/rules/foldalatti/freePlay.ts';
import { HOLES } from '../../src/rules/foldalatti/holes.ts';
import { MODE_NAMES, MODES } from '../../src/rules/foldalatti/modes.ts';
import { PEGS, readBlockOptions } from '../../src/rules/foldalatti/options.ts';
import { GAMES } from '../../src/rules/games.ts';
import { HOUSE_RULES } from '../../src/rules/ludo/houseRules.ts';
import { RULE_TABLE } from '../../src/rules/ludo/ruleTable.ts';
import { replay } from '../../src/rules/record/replay.ts';
import { guide } from '../../src/words/languages/en/guide.ts';
import { CLAIMS } from './claims.ts';

/** As a lesson's. */
const LONGEST_SENTENCE = 75;
const BOARDS = RULE_TABLE.board.values;

const gameOf = (record) => (isBareBlock(record) ? freePlay : GAMES[record.game]);

function stateOf(record) {
  const replayed = replay(gameOf(record), record);
  expect(replayed.error).toBeUndefined();
  return replayed.value.state;
}

function expectClaimsToHold(figure) {
  for (const [index, { say, moves }] of figure.beats.entries()) {
    const states = [stateOf(recordBefore(figure, index))];
    const events = moves.flatMap((move) => {
      const played = gameOf(figure.record).play(states.at(-1), move);
      expect(played.error, `${say}: ${move}`).toBeUndefined();
      states.push(played.value.state);
      return played.value.events;
    });
    const [, , topic, name] = say.split('.');
    const [read, expected] = CLAIMS[topic][name];
    expect(read({ states, before: states[0], after: states.at(-1), events, lit: figure.lit }), say).toEqual(expected);
    expect(guide.figure[topic][name].length, say).toBeLessThanOrEqual(LONGEST_SENTENCE);
  }
}

const bothWays = (switched) =>
  Object.entries(switched).flatMap(([rule, { off, on }]) => [
    [`${rule} off`, off],
    [`${rule} on`, on],
  ]);

describe('the engine does what each caption says', () => {
  test.each(
    [...Object.entries(BLOCK_FIGURES), ...bothWays(VARIATION_FIGURES)].filter(([, { beats }]) => beats.length > 0),
  )('of %s', (_, figure) => expectClaimsToHold(figure));

  describe.each(BOARDS)('on %i squares', (board) => {
    test.each([...Object.entries(basicFigures(board)), ...bothWays(houseRuleFigures(board))])('of %s', (_, figure) =>
      expectClaimsToHold(figure),
    );
  });

  const anyOption = {
    pegs: fc.integer({ min: PEGS.least, max: PEGS.most }),
    turnLimit: fc.constantFrom(60, 200),
    noRepeat: fc.boolean(),
    turning: fc.boolean(),
    pattern: fc.array(fc.shuffledSubarray([...HOLES], { minLength: 2 }), { minLength: 1, maxLength: 3 }),
    goal: fc.oneof(fc.constantFrom('same', 'mirror', 'r'.repeat(9), 'b'.repeat(9)), fc.stringMatching(/^[rb.]{9}$/)),
  };

  test.each(MODE_NAMES)('of %s, under whatever options the reader’s game has', (mode) => {
    const options = fc.record(Object.fromEntries(MODES[mode].options.map((name) => [name, anyOption[name]])));
    const holds = fc.property(options, (chosen) => {
      fc.pre(chosen.goal !== '.'.repeat(9));
      const asked = readBlockOptions({ mode, ...chosen }).value;
      const figure = decidingMoment(asked);
      expectClaimsToHold(figure);
      expect(stateOf(figure.record).options).toMatchObject(asked);
    });
    const extreme = { pegs: PEGS.least, noRepeat: true, pattern: [[...HOLES]] };
    const usable = Object.entries(extreme).filter(([name]) => MODES[mode].options.includes(name));
    fc.assert(holds, { seed: 1, numRuns: 60, examples: [[{}], [Object.fromEntries(usable)]] });
  });
});

describe('a switch', () => {
  const ruleName = (option, value) => (value === true ? option : `${typeof value === 'number' ? option : ''}${value}`);

  test('is there for every variation and house rule that the engines have', () => {
    const defaults = readBlockOptions({ mode: 'capture' }).value;
    const houseRules = Object.entries(RULE_TABLE).flatMap(([option, { values }]) =>
      values.slice(1).map((value) => ruleName(option, value)),
    );
    expect(VARIATIONS.toSorted()).toEqual(
      Object.keys(defaults)
        .filter((option) => defaults[option] === false)
        .sort(),
    );
    expect(HOUSE_RULES.toSorted()).toEqual(houseRules.sort());
    expect(Object.keys(houseRuleFigures(52)).sort()).toEqual(houseRules);
  });

  const all = [VARIATION_FIGURES, ...BOARDS.map(houseRuleFigures)].flatMap(Object.entries);
  test.each(all)('of %s changes that rule alone, in one position and for one roll', (rule, { off, on }) => {
    const [without, withRule] = [off, on].map(({ record }) => stateOf(record));
    // A head start is itself a difference in the position, and so is an emptier yard.
    const inPlay = (pawns) => pawns && Object.values(pawns).map((places) => places.slice(0, withRule.options.pawns));
    const position = ({ pawns, bores, mover }) => ({ pawns: rule === 'headStart' || inPlay(pawns), bores, mover });
    const changed = Object.keys(withRule.options).filter(
      (option) => String(withRule.options[option]) !== String(without.options[option]),
    );
    const firstDie = ({ beats }) => /^roll:\d/.exec(beats[0].moves[0])?.[0];
    expect(position(withRule)).toEqual(position(without));
    expect(changed.map((option) => ruleName(option, withRule.options[option]))).toEqual([rule]);
    expect(firstDie(on)).toBe(firstDie(off));
  });
});

test('a mode, a variation and a house rule are each shown in at most three captions', () => {
  const figures = [
    ...MODE_NAMES.map((mode) => {
      const { value } = readBlockOptions(MODES[mode].solo ? { mode, goal: 'same' } : { mode });
      return [mode, decidingMoment(value)];
    }),
    ...[VARIATION_FIGURES, ...BOARDS.map(houseRuleFigures)].flatMap(bothWays),
  ];
  expect(figures.filter(([, { beats }]) => beats.length > 3).map(([name]) => name)).toEqual([]);
});

test('Ludo is told on the chosen board, but for the rules that it cannot have', () => {
  const boardOf = ({ record }) => record.options.board;
  const elsewhere = Object.entries(houseRuleFigures(40)).filter(([, { on }]) => boardOf(on) !== 40);
  expect(Object.values(basicFigures(40)).map(boardOf)).toEqual([40, 40, 40, 40, 40]);
  expect(elsewhere.map(([rule]) => rule).sort()).toEqual(['bounce', 'exact', 'safeSquares']);
});
