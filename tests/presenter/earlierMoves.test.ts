import i18next from 'i18next';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useTable } from '../../src/scene/table/tableState.ts';
import { recapBlock, tellBlock } from '../../src/ui/foldalatti/tell.ts';
import { sentencesTold } from '../../src/ui/screens/frame/Words.tsx';
import english from '../../src/words/languages/en.ts';
import { recap, tell } from '../../src/words/ludo/tell.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { play, start } from './table.ts';

const t = await i18next
  .createInstance()
  .init({ lng: 'en', resources: { en: { translation: english } }, interpolation: { escapeValue: false } });
const WORDS = { foldalatti: { tell: tellBlock, recap: recapBlock }, ludo: { tell, recap } };
const COMPUTER = { level: 1 };

function told({ state }) {
  const sentences = sentencesTold(t, WORDS[state().setup.game], state());
  return sentences.map(({ text }) => text).join(' ');
}

function against(options, moves, answers, more) {
  const thinker = { prepare: async () => {}, choose: async () => answers.shift() };
  return start(blockRecord(options, moves, { seats: { black: COMPUTER }, ...more }), { thinker });
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  useTable.setState({ quarter: 0 });
});

test('a person’s result and the computer’s whole turn stay told, until the person moves', async () => {
  const game = await against({ mode: 'capture', turning: true }, OPENING, ['b1', 'left', 'c3', 'left']);
  expect(told(game)).toBe('Black computer pushed at near centre. Black computer turned the block left.');
  await play(game, 'b2');
  expect(told(game)).toBe('Red pushed at centre.');
  await play(game, 'right');
  expect(told(game)).toBe(
    'Red turned the block right. Black computer pushed at far right. Black computer turned the block left.',
  );
});

test('where the computer encircled, and whose the captives are, is still told after its rod', async () => {
  const game = await against({ mode: 'encircle' }, 'a1 b1', ['a2']);
  await play(game, 'c3');
  expect(told(game)).toBe(
    'Red pushed at far right. Black computer pushed at middle left. A red peg is encircled at near left. ' +
      'The rod pushed out 4 pegs. Black computer takes one captive.',
  );
});

test('a hidden game does not go on telling the place of a push that has been buried', async () => {
  const game = await against({ mode: 'capture' }, `${OPENING} b1 b1 a3`, ['b1'], { view: 'memory' });
  await play(game, 'b1');
  expect(told(game)).toMatch(/^A black peg fell out. Red takes it captive. Black computer pushed at near centre./);
});

test('in Ludo the person’s reason outlasts a round of computers, whose turns are told in short', async () => {
  const rolls = [3, 6, 2, 4, 5];
  const seats = { green: COMPUTER, yellow: COMPUTER, blue: COMPUTER };
  const thinker = { prepare: async () => {}, choose: async () => 'enter' };
  const record = { format: 1, game: 'ludo', options: {}, first: 'red', seats, moves: [] };
  const game = await start(record, { thinker, rollDie: () => rolls.shift() });
  await play(game, 'roll');
  expect(told(game)).toMatch(
    new RegExp(
      '^Red rolled 3. Red cannot move. A pawn needs a six to leave the yard. Green computer entered a pawn. ' +
        'Green computer moved 2 squares. Yellow computer cannot move. Blue computer cannot move.',
    ),
  );
});

test('where only computers play, no more than a round is told', async () => {
  const answers = ['a1', 'b1', 'c1'];
  const thinker = { prepare: async () => {}, choose: async () => answers.shift() ?? new Promise(() => {}) };
  const seats = { red: COMPUTER, black: COMPUTER };
  const game = await start(blockRecord({ mode: 'capture' }, '', { seats }), { thinker });
  expect(told(game)).toBe('Black computer pushed at near centre. Red computer pushed at near right.');
});

test('a push is named as it is seen from the side that the view is nearest to', async () => {
  const game = await start(blockRecord({ mode: 'capture' }, 'c1'));
  const names = [0, 1, 2, 3].map((quarter) => {
    useTable.setState({ quarter });
    return told(game).match(/at (.*)\./)[1];
  });
  expect(names).toEqual(['near right', 'near left', 'far left', 'far right']);
});
