import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { beforeEach, expect, test } from 'vitest';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { PRESETS } from '../../../src/rules/ludo/options.ts';
import {
  changeRules,
  chooseRuleSet,
  faultIn,
  recordOf,
  USUAL_MINUTES,
  useChoices,
} from '../../../src/ui/ludo/choices.ts';
import { after, position } from '../../rules/ludo/positions.ts';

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

test.each([
  ['basic', ['red', 'yellow']],
  ['basic', ['red', 'green', 'yellow']],
  ['basic', ['red', 'green', 'yellow', 'blue']],
  ['quick', ['red', 'yellow']],
  ['quick', ['red', 'green', 'yellow']],
  ['quick', ['red', 'green', 'yellow', 'blue']],
  ['uckers', ['red', 'green', 'yellow', 'blue']],
])('the stated length of %s for %j is within a fifth of the simulated one', (preset, players) => {
  const ratio = USUAL_MINUTES[preset][players.length] / meanMinutes({ ...PRESETS[preset], players });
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
