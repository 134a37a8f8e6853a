import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { button, fromMenu, press, push } from '../browser/block.ts';
import { expect, openPage, openRecord, seedDice, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const REMOTE = { name: 'cloud', lang: 'en-GB', localService: false, default: true };
const ENGLISH = { name: 'english', lang: 'en-US', localService: true };
const HUNGARIAN = { name: 'hungarian', lang: 'hu_HU', localService: true };

/** Happy-dom has no speech. This voice never gets to the end of a sentence unless a test lets it. */
function giveVoices({ voices, settings }) {
  const speech = Object.assign(new EventTarget(), {
    voices,
    queue: [],
    getVoices: () => speech.voices,
    speak: (utterance) => speech.queue.push(utterance),
    cancel: () => speech.queue.splice(0).map((utterance) => utterance.onerror()),
  });
  window.speechSynthesis = speech;
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  if (window.origin !== 'null' && !localStorage.getItem('foldalatti.settings')) {
    localStorage.setItem('foldalatti.settings', JSON.stringify({ version: 1, state: settings }));
  }
}

const withVoices = (page, voices, settings = { readAloud: true }) =>
  page.addInitScript(giveVoices, { voices, settings });
const queued = (page) => page.evaluate(() => speechSynthesis.queue.map(({ text }) => text));
const voicesUsed = (page) =>
  page.evaluate(() => speechSynthesis.queue.map(({ voice, lang }) => `${voice.name} ${lang}`));
const finishSpeaking = (page) =>
  page.evaluate(() => void speechSynthesis.queue.splice(0).map((utterance) => utterance.onend()));

test('a round is spoken without holding play up, a press drops what is stale, and Mute silences it', async ({
  page,
}) => {
  await withVoices(page, [REMOTE, HUNGARIAN, ENGLISH]);
  await openRecord(page, {
    ...recordLeadingTo({ red: [3], green: [3], blue: [3] }),
    seats: { green: { level: 1 }, blue: { level: 1 } },
  });
  await expect.poll(() => queued(page)).toEqual(['Red rolls next.']);
  expect(await voicesUsed(page)).toEqual(['english en-us']);
  await seedDice(page, [2, 3, 4, 1, 1, 2]);
  await press(page, 'Roll');
  await expect
    .poll(() => queued(page))
    .toEqual(['Red rolled 2.', 'Red moved 2 squares.', 'Blue computer moved 4 squares.', 'Red rolls next.']);
  await finishSpeaking(page);
  await button(page, 'Hint').click({ force: true });
  await expect.poll(() => queued(page), 'a refusal, and nothing again').toEqual(['Roll first, then ask for a hint.']);
  await press(page, 'Roll');
  await expect.poll(async () => (await queued(page))[0]).toBe('Red rolled 1.');
  await page.keyboard.press('m');
  await expect.poll(() => queued(page)).toEqual([]);
  await press(page, 'Roll');
  expect(await queued(page)).toEqual([]);
});

test('a lesson offers it, says that there is no voice, and speaks once one arrives', async ({ page }) => {
  await withVoices(page, [REMOTE, HUNGARIAN], {});
  await openPage(page, '#lesson/ludo');
  await button(page, 'Read aloud').click();
  await expect(page.getByRole('alert')).toContainText('no English voice');
  expect(await queued(page)).toEqual([]);
  await page.evaluate((voice) => {
    speechSynthesis.voices = [voice];
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  }, ENGLISH);
  await expect.poll(async () => (await queued(page)).length).toBe(1);
  const [first] = await queued(page);
  await expect(page.locator('.prompt')).toContainText(first);
  await press(page, 'Skip');
  await expect.poll(() => queued(page)).not.toContain(first);
  expect(await queued(page)).toHaveLength(1);
});

test('it is offered beside Little ones, and follows the page’s language', async ({ page }) => {
  await withVoices(page, [ENGLISH, HUNGARIAN], {});
  await openPage(page);
  await button(page, 'Ludo').click();
  await page.locator('.option', { hasText: 'Little ones' }).getByRole('checkbox', { name: 'Read aloud' }).check();
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Settings');
  await page.getByRole('radio', { name: 'Magyar' }).check();
  await expect.poll(() => voicesUsed(page)).toEqual(['hungarian hu-hu']);
  expect(await queued(page)).toEqual(['Válassz egy lyukat, és nyomj bele egy szeget!']);
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await expect(page.getByRole('checkbox', { name: /^Vorlesen.*keine eigene deutsche Stimme/ })).toBeChecked();
  expect(await queued(page)).toEqual([]);
});

test('in a hidden game it says just what the status line does', async ({ page }) => {
  await withVoices(page, [ENGLISH]);
  await openRecord(page, blockRecord({ mode: 'capture' }, `${OPENING} b1`, { view: 'memory' }));
  await push(page, 'b1');
  await expect.poll(async () => (await queued(page)).length).toBe(2);
  await expect(page.getByRole('status')).toHaveText((await queued(page)).join(' '));
});
