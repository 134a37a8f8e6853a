import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { beforeEach, expect, test } from 'vitest';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { PRESETS } from '../../../src/rules/ludo/options.ts';
import { USUAL_MINUTES } from '../../../src/ui/ludo/Chooser.tsx';
import {
  changeRules,
  chooseBoard,
  chooseRuleSet,
  confirmChoices,
  emptySeat,
  faultIn,
  recordOf,
  useChoices,
} from '../../../src/ui/ludo/choices.ts';
import { after, position } from '../../rules/ludo/positions.ts';
import { everyNth } from '../../sample.ts';

const SECONDS = { roll: 2, forced: 1.3, choice: 4 };
const GAMES = 200;

function meanMinutes(options) {
  const generator = mersenne(1);
  const die = () => uniformInt(generator, 1, 6);
  let seconds = 0;
  for (let game = 0; game < GAMES; game += 1) {
    for (let state = position(options, {}); !state.result; ) {
      const moves = ludo.legal(state).filter((move) => move !== 'pass');
      const move = moves[uniformInt(generator, 0, Math.max(0, moves.length - 1))] ?? 'pass';
      seconds += move === 'roll' ? SECONDS.roll : SECONDS[moves.length > 1 ? 'choice' : 'forced'];
      state = after(state, move === 'roll' ? `roll:${options.dice === 'one' ? die() : [die(), die()]}` : move);
    }
  }
  return seconds / GAMES / 60;
}

beforeEach(() => useChoices.setState(useChoices.getInitialState()));

const SEATINGS = [
  ['red', 'yellow'],
  ['red', 'green', 'yellow'],
  ['red', 'green', 'yellow', 'blue'],
];

test.each(
  everyNth(4, [
    ...[52, 40].flatMap((board) => [
      ...SEATINGS.flatMap((players) => [
        ['basic', board, players],
        ['quick', board, players],
      ]),
      ['uckers', board, SEATINGS[2]],
    ]),
    ...SEATINGS.map((players) => ['family', 40, players]),
    ...SEATINGS.map((players) => ['littleOnes', 40, players]),
  ]),
)('the stated length of %s on %i squares for %j is within a fifth of the simulated one', (preset, board, players) => {
  const ratio = USUAL_MINUTES[board][preset][players.length] / meanMinutes({ ...PRESETS[preset], board, players });
  expect(Math.abs(ratio - 1)).toBeLessThan(0.2);
});

test('a changed preset becomes the family’s own rules, which outlast choosing another', () => {
  chooseRuleSet('quick');
  changeRules({ finish: 'exact' });
  chooseRuleSet('basic');
  expect(recordOf(useChoices.getState()).options).toEqual({ players: ['red', 'yellow'] });
  chooseRuleSet('own');
  expect(recordOf(useChoices.getState()).options).toEqual({
    players: ['red', 'yellow'],
    dice: 'sum',
    sixAgain: true,
    finish: 'exact',
  });
});

test('Uckers fills the empty seats, and emptying one bars the start', () => {
  chooseRuleSet('uckers');
  expect(faultIn(useChoices.getState())).toBeNull();
  useChoices.setState({ blue: null });
  expect(faultIn(useChoices.getState())).toBe('teamsNeedFour');
});

test('one player alone cannot start', () => {
  useChoices.setState({ yellow: null });
  expect(faultIn(useChoices.getState())).toBe('tooFew');
});

const chosenOptions = () => recordOf(useChoices.getState()).options;

test('trying a switch on a preset leaves the family’s own rules alone until a game is started', () => {
  chooseRuleSet('own');
  changeRules({ finish: 'bounce' });
  chooseRuleSet('quick');
  changeRules({ safeStart: true });
  changeRules({ safeStart: false });
  expect(useChoices.getState().ruleSet).toBe('quick');
  changeRules({ safeStart: true });
  chooseRuleSet('basic');
  chooseRuleSet('own');
  expect(chosenOptions()).toEqual({ players: ['red', 'yellow'], finish: 'bounce' });

  chooseRuleSet('basic');
  changeRules({ headStart: true });
  confirmChoices();
  chooseRuleSet('quick');
  chooseRuleSet('own');
  expect(chosenOptions()).toEqual({ players: ['red', 'yellow'], headStart: true });
});

test('leaving Uckers empties the seats that it filled, unless someone was put there', () => {
  chooseRuleSet('uckers');
  useChoices.setState({ blue: { name: 'Béla' } });
  chooseRuleSet('basic');
  expect(chosenOptions().players).toEqual(['red', 'yellow', 'blue']);
});

test('Family brings its board, and any other preset is played on the board that was chosen', () => {
  const players = ['red', 'yellow'];
  chooseRuleSet('family');
  expect(chosenOptions()).toEqual({
    players,
    board: 40,
    sixAgain: true,
    threeTries: true,
    clearStart: true,
    mustEnter: true,
  });
  chooseRuleSet('basic');
  expect(chosenOptions()).toEqual({ players });
  chooseBoard(40);
  expect([useChoices.getState().ruleSet, chosenOptions()]).toEqual(['basic', { players, board: 40 }]);
});

test('rules that a board cannot use are left out of its game, and come back with the other board', () => {
  changeRules({ finish: 'exact', safeSquares: true });
  chooseBoard(40);
  expect(chosenOptions()).toEqual({ players: ['red', 'yellow'], board: 40 });
  chooseBoard(52);
  expect(chosenOptions()).toEqual({ players: ['red', 'yellow'], finish: 'exact', safeSquares: true });
});

test('a seat that was emptied gets its name back when Uckers fills it', () => {
  useChoices.setState({ green: { name: 'Béla' } });
  emptySeat('green');
  chooseRuleSet('uckers');
  expect(useChoices.getState().green).toEqual({ name: 'Béla' });
  chooseRuleSet('basic');
  expect(chosenOptions().players).toEqual(['red', 'yellow']);
});
