// The other tests are only as true as the harness is like a browser.
import { button, hole } from '../browser/block.ts';
import { expect, test } from './harness.ts';

/** A document with no script but one that notes its events. */
async function openEmptyPage(page) {
  await page.goto('/empty');
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('popstate', ({ state }) => heard.push(['popstate', location.hash, state]));
    addEventListener('hashchange', () => heard.push(['hashchange', location.hash]));
  });
}
const heard = (page) => page.evaluate(() => window.heard.splice(0));

test('the history fires a browser’s events, and no others', async ({ page }) => {
  await openEmptyPage(page);
  await page.evaluate(() => {
    history.pushState({ depth: 1 }, '', '#one');
    history.pushState({ depth: 0 }, '');
    history.replaceState({ depth: 2 }, '');
  });
  expect(await heard(page)).toEqual([]);
  await page.back();
  expect(await heard(page)).toEqual([['popstate', '#one', { depth: 1 }]]);
  await page.forward();
  expect(await heard(page)).toEqual([['popstate', '#one', { depth: 2 }]]);

  expect(await page.evaluate(() => history.go(-2) ?? location.hash), 'going takes a moment').toBe('#one');
  await page.followLink('#two');
  expect(await heard(page)).toEqual([
    ['popstate', '', null],
    ['hashchange', ''],
    ['popstate', '#two', null],
    ['hashchange', '#two'],
  ]);
  await page.forward();
  expect([await heard(page), await page.evaluate(() => history.length)]).toEqual([[], 3]);

  await page.evaluate(() => Object.assign(document.body, { innerHTML: '<a href="#three">On</a>' }) && null);
  await page.getByRole('link').click();
  expect(page.url()).toBe('http://localhost/empty#three');
});

test('a reload keeps the history and the storage and nothing else, and Back can leave the site', async ({ page }) => {
  await openEmptyPage(page);
  await page.evaluate(() => {
    history.pushState('kept', '', '#one');
    sessionStorage.setItem('key', 'kept');
    setTimeout(() => sessionStorage.clear(), 100);
  });
  await page.reload();
  await page.pass(200);
  const left = () => [history.state, location.hash, sessionStorage.getItem('key'), 'heard' in window];
  expect(await page.evaluate(left)).toEqual(['kept', '#one', 'kept', false]);
  await page.back();
  expect(page.url()).toBe('http://localhost/empty');
  await page.back();
  expect(page.url()).toBe('about:blank');
});

test('what is untrue, out of reach or thrown fails a test', async ({ page, context }) => {
  await page.goto('./');
  await page.settled();
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  context.patience = 0;
  await expect(hole(page, 'b2').click()).rejects.toThrow('behind a dialog');
  await expect(page.getByRole('button').click()).rejects.toThrow(/\d\d elements/);
  await expect(expect(page.getByRole('dialog')).not.toBeVisible()).rejects.toThrow('expected not toBeVisible');
  await expect(expect(hole(page, 'b2')).toHaveAccessibleName(/red on top/)).rejects.toThrow('centre, empty');
  await expect(expect.poll(() => 1).toBe(2)).rejects.toThrow('expected 1 to be 2');
  await page.evaluate(() => {
    addEventListener('fault', () => JSON.parse('{'));
    dispatchEvent(new Event('fault'));
  });
  expect(context.errors.splice(0).join()).toContain('SyntaxError');
});
