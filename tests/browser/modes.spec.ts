import { blockRecord } from '../rules/foldalatti/games.ts';
import { centreOf, currentRecord, drawnColours, hole, press } from './block.ts';
import { expect, openRecord, settled, test } from './fixtures.ts';

test('after a turn, the peg is drawn where its button is, and a click hits the hole under the pointer', async ({
  page,
}) => {
  await openRecord(page, blockRecord({ mode: 'encircle', turning: true }, 'a3 right b2'));
  const spot = await centreOf(hole(page, 'a3'));
  await press(page, 'Turn right');
  expect(await drawnColours(page, 'c1')).toEqual(['red']);
  await page.mouse.click(...spot);
  await settled(page);
  expect((await currentRecord(page)).moves).toEqual(['a3', 'right', 'b2', 'right', 'c1']);
});
