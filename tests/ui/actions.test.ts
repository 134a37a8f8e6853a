import i18next from 'i18next';
import { expect, test } from 'vitest';
import { BLOCK_ACTIONS } from '../../src/ui/foldalatti/actions.ts';
import { keyCaps } from '../../src/ui/kit/keys.ts';
import { LUDO_ACTIONS } from '../../src/ui/ludo/actions.ts';
import { PAGE_ACTIONS } from '../../src/ui/screens/actions.ts';
import german from '../../src/words/languages/de.ts';

const keysOf = (actions) => Object.values(actions).flatMap(({ keys = [] }) => keys);
const repeated = (keys) => keys.filter((key, index) => keys.indexOf(key) !== index);

test('a key has one meaning in a game, but for Look and Go on, and for Escape', () => {
  expect(repeated([...keysOf(PAGE_ACTIONS), ...keysOf(BLOCK_ACTIONS)])).toEqual(['l']);
  expect(repeated([...keysOf(PAGE_ACTIONS), ...keysOf(LUDO_ACTIONS)])).toEqual(['escape']);
});

test('keys are named as the language’s keyboards label them', async () => {
  const t = await i18next.createInstance().init({ lng: 'de', resources: { de: { translation: german } } });
  const { redo, orbit, zoom } = PAGE_ACTIONS;
  expect([redo, orbit, zoom, BLOCK_ACTIONS.push, BLOCK_ACTIONS.press].map(({ keys }) => keyCaps(t, keys))).toEqual([
    ['Strg Y', 'Strg Umschalt Z'],
    ['Umschalt ← ↑ → ↓'],
    ['+', '=', '−'],
    ['1 … 9'],
    ['Eingabe'],
  ]);
});
