import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { currentRecord, press } from './block.ts';
import { expect, openRecord, test, WIDE } from './fixtures.ts';

const AGAINST_PERFECT = { seats: { black: { level: 4 } } };
const movesPlayed = async (page) => (await currentRecord(page)).moves.length;

test.use({ flat: true });

test('a failed worker is restarted', WIDE, async ({ page, allowErrors }) => {
  allowErrors(/worker/);
  await page.route(/\/worker-[^/]*\.js/, (route) => route.abort(), { times: 1 });
  await openRecord(page, blockRecord({ mode: 'capture' }, OPENING, AGAINST_PERFECT));
  expect(await movesPlayed(page)).toBe(10);
});

test(
  'a worker that keeps failing is reported, and a retry carries the game on',
  WIDE,
  async ({ page, allowErrors }) => {
    allowErrors(/worker/);
    await page.route(/\/worker-[^/]*\.js/, (route) => route.abort());
    await openRecord(page, blockRecord({ mode: 'capture' }, OPENING, AGAINST_PERFECT));
    await expect(page.getByRole('alert')).toContainText('stopped answering');
    await page.unrouteAll();
    await press(page, 'Try again');
    expect(await movesPlayed(page)).toBe(10);
  },
);
