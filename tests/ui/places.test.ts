import i18next from 'i18next';
import { expect, onTestFinished, test } from 'vitest';
import { useSettings } from '../../src/device/settings.ts';
import { HOLES } from '../../src/rules/foldalatti/holes.ts';
import { orderOnScreen } from '../../src/scene/foldalatti/screenOrder.ts';
import { useTable } from '../../src/scene/table/tableState.ts';
import { namePlace, numberOf, PLACES, placeByArrow, placeSeenAs, seenPlace } from '../../src/ui/foldalatti/places.ts';
import { tellEnding } from '../../src/ui/foldalatti/tell.ts';
import english from '../../src/words/languages/en.ts';
import { refereeOf } from '../connection/connections.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const [LEFT, RIGHT, TOP, BOTTOM] = [
  { x: -50, y: 4 },
  { x: 50, y: -4 },
  { x: -8, y: -25 },
  { x: 8, y: 25 },
];

test.each([
  ['at home', [LEFT, RIGHT, BOTTOM, TOP], PLACES.join(' ')],
  ['tipped', [LEFT, RIGHT, TOP, BOTTOM], 'a1 b1 c1 a2 b2 c2 a3 b3 c3'],
  ['from the right', [TOP, BOTTOM, LEFT, RIGHT], 'a1 a2 a3 b1 b2 b3 c1 c2 c3'],
  ['from behind', [RIGHT, LEFT, TOP, BOTTOM], 'c1 b1 a1 c2 b2 a2 c3 b3 a3'],
])('%s, a card and the arrow keys lie as the holes do', (_, holes, expected) => {
  const order = orderOnScreen(...holes);
  expect(order.join(' ')).toBe(expected);
  const steps = ['ArrowUp', 'ArrowLeft', 'ArrowRight', 'ArrowDown'].map((key) => placeByArrow(order[2], key, order));
  expect(steps).toEqual([order[2], order[1], order[2], order[5]]);
});

test.each([0, 1, 2, 3])(
  'with the view turned by %i quarters, a hole’s number, its key and its name agree',
  async (quarter) => {
    const t = await i18next.createInstance().init({ lng: 'en', resources: { en: { translation: english } } });
    useSettings.setState({ holeLabels: true });
    useTable.setState({ quarter });
    onTestFinished(() => {
      useSettings.setState({ holeLabels: false });
      useTable.setState({ quarter: 0 });
    });
    const byKey = HOLES.map(placeSeenAs).map((place) => [numberOf(seenPlace(place)), namePlace(t, place)]);
    expect(byKey).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9].map((key) => [key, `hole ${key}`]));
  },
);

test('a draw at the turn limit speaks of lost pegs only where some were lost', async () => {
  const t = await i18next.createInstance().init({ lng: 'en', resources: { en: { translation: english } } });
  // After the opening, each pushes only into a hole of their own, and so drops only their own pegs.
  const moves = `${OPENING} ${'b1 a1 '.repeat(25)}b1`;
  const endingOf = (mode) => {
    const { view, setup } = refereeOf(blockRecord({ mode, turnLimit: 60 }, moves)).updateFor({ seats: [] });
    return tellEnding(t, setup, view.standing, view.standing.ending);
  };
  expect(endingOf('majority')).toBe('It is a draw: the turns are used up, and nobody has won.');
  const level = { result: 'draw', reason: 'turnLimit', scores: { red: 2, black: 2 } };
  expect(tellEnding(t, {}, { options: { mode: 'capture' } }, level)).toMatch(/, and each has lost 2.$/);
});
