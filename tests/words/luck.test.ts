import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { ludoAnalyst } from '../../src/players/ludo/analyst.ts';
import { PRESETS } from '../../src/rules/ludo/options.ts';
import { tellFlag, tellStory } from '../../src/words/ludo/review.ts';
import { cut, gameRecord } from '../players/ludo/games.ts';
import { ALL_TEXTS } from './allTexts.ts';

const { en, hu, de } = ALL_TEXTS;
const speak = (lng, translation) =>
  createInstance().init({ lng, resources: { [lng]: { translation } }, interpolation: { escapeValue: false } });
const LANGUAGES = { en: await speak('en', en), hu: await speak('hu', hu), de: await speak('de', de) };
const t = LANGUAGES.en;
const NAMES = { red: 'Anna', green: 'Béla', yellow: 'Cili', blue: 'Dani' };
const naming = { seat: (seat) => NAMES[seat], move: (index, move) => `${move}@${index}` };

const ROLL = { kind: 'luckyRoll', index: 40, seat: 'red', before: 0.304, after: 0.998, allows: 'capture' };
const CHOICE = {
  kind: 'costlyChoice',
  index: 11,
  seat: 'green',
  before: 0.5,
  after: 0.4,
  lines: { played: ['3+2'], better: ['9+2'] },
  missed: 'capture',
  isRiskier: true,
};

test('the story says what decided the game, and names the luckiest roll and the costliest of the choices', () => {
  const flags = [{ ...CHOICE, index: 3, seat: 'red', after: 0.45 }, CHOICE, ROLL];
  expect(tellStory(t, { verdict: { seats: ['red', 'yellow'], by: 'dice', game: 'won' }, flags }, naming)).toEqual([
    'Mostly luck: the dice did more for Anna and Cili than the choices.',
    'Anna had the luckiest roll, on move 41: from 30% to 99%.',
    'Béla made the costliest choice, on move 12: from 50% to 40%.',
  ]);
});

test('a game that has just begun has no winner in its story', async () => {
  const review = await ludoAnalyst.review(cut(gameRecord({}, 1), 0));
  expect(tellStory(t, review, naming)).toEqual(['The chances have hardly changed.', 'No choice was a clear mistake.']);
});

test('a flag gives the chance before and after, and only `better` names the better move', () => {
  expect(tellFlag(t, CHOICE, naming)).toEqual({
    title: 'Costly choice',
    cost: 'Béla’s chance fell from 50% to 40%.',
    why: 'It left more open to capture.',
    better: 'Better: 9+2@11. That captures.',
    memory: null,
  });
  expect(tellFlag(t, { ...ROLL, after: 1 }, naming)).toMatchObject({
    cost: 'Anna’s chance rose from 30% to 100%.',
    why: 'It allowed a capture.',
    better: '',
  });
});

const REVIEWS = [];
for (const [seed, rules] of Object.values(PRESETS).entries()) {
  const record = gameRecord(rules, seed);
  for (const shown of [record, cut(record, 200), { ...cut(record, 200), resigned: 'red' }]) {
    REVIEWS.push(await ludoAnalyst.review(shown));
  }
}

test.each(Object.keys(LANGUAGES))('in %s, real games get short, whole sentences', (language) => {
  for (const review of REVIEWS) {
    const story = tellStory(LANGUAGES[language], review, naming);
    expect([2, 3]).toContain(story.length);
    expect(story.filter((sentence) => !sentence.endsWith('.') || /luck\.|[{}]|undefined|NaN/.test(sentence))).toEqual(
      [],
    );
    for (const flag of review.flags) {
      const { title, cost, why, better } = tellFlag(LANGUAGES[language], flag, naming);
      expect([2, 3, 4]).toContain(title.split(' ').length);
      expect([cost, why, better].filter((text) => text.length > 60 || /luck\.|[{}]/.test(text))).toEqual([]);
    }
  }
});
