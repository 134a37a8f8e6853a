import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { seeded } from '../../scripts/ludo/playOut.ts';
import { blockAnalyst } from '../../src/players/foldalatti/analyst.ts';
import { tellFlag, tellStory } from '../../src/words/foldalatti/review.ts';
import { atLevel, atRandom, cutTo, playGame, playSolitaire, SOLVED_MODES } from '../players/foldalatti/games.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { ALL_TEXTS } from './allTexts.ts';

const { en, hu, de } = ALL_TEXTS;
const speak = (lng, translation) =>
  createInstance().init({ lng, resources: { [lng]: { translation } }, interpolation: { escapeValue: false } });
const LANGUAGES = { en: await speak('en', en), hu: await speak('hu', hu), de: await speak('de', de) };
const t = LANGUAGES.en;
const naming = { seat: (seat) => ({ red: 'Anna', black: 'Béla' })[seat], move: (_, move) => move };

const reviewOf = (record) => blockAnalyst.review({ ...record, view: 'memory' });

test('a lost game of Capture says that the starter loses, and names the peg that was given away', async () => {
  const review = await reviewOf(blockRecord({ mode: 'capture' }, `${OPENING} a1 a1 a1`));
  const story = tellStory(t, review, naming);
  expect(story[0]).toBe('Anna started, and the starter loses here if Béla plays perfectly.');
  expect(story[2]).toBe('Anna gave a peg away on move 11, and it was taken at once.');
  expect(
    tellFlag(
      t,
      review.flags.find(({ index }) => index === 10),
      naming,
    ),
  ).toMatchObject({
    title: 'Peg given away',
    why: 'This move pushes Anna’s own peg to the bottom, where Béla can take it.',
    memory: 'A matter of memory: the buried red peg (a1) went in on move 1.',
  });
});

test('a drawn start that was lost names the move on which it turned', async () => {
  const review = await reviewOf(blockRecord({ mode: 'majority' }, `${OPENING} a1 b1 a1 look`));
  expect(tellStory(t, review, naming).slice(0, 2)).toEqual([
    'With best play on both sides, this game is a draw from the start.',
    'The game turned on move 12: Béla threw the draw away, and Anna could force a win.',
  ]);
});

test('what is not proven is not told as a draw, and a needless resignation is told', async () => {
  const open = tellStory(t, await reviewOf(blockRecord({ mode: 'patternBelow', noRepeat: true }, 'a1')), naming);
  expect(open).toEqual([en.review.start.unknown, en.review.story.nothing]);
  const resigned = await reviewOf({ ...blockRecord({ mode: 'majority' }, 'a1'), resigned: 'black' });
  expect(tellStory(t, resigned, naming).at(-1)).toBe('Béla resigned a game that was not lost.');
});

test.each([
  [{ mode: 'patternBelow' }, 'draw'],
  [{ mode: 'patternBoth', turnLimit: 200 }, 'draw'],
  [{ mode: 'patternBoth', pattern: [['a1', 'b1', 'a2', 'b2']] }, 'unknown'],
  [{ mode: 'encircle' }, 'noCapture'],
])('the story of %j says what is known of its start: %s', async (options, known) => {
  expect(tellStory(t, await reviewOf(blockRecord(options, 'b2')), naming)[0]).toBe(en.review.start[known]);
});

test('a Solitaire counts the moves beyond its par', async () => {
  const { record } = playSolitaire({ mode: 'solitaire' }, 60, seeded(1), 1);
  const review = await reviewOf({ ...record, moves: record.moves.toSpliced(12, 0, 'look', 'look') });
  expect(tellStory(t, review, naming)).toEqual([
    `The shortest solution took ${record.moves.length - 12} moves.`,
    '2 moves were wasted.',
  ]);
});

const RECORDS = [
  ...SOLVED_MODES.flatMap((mode) => [1, 2, 3].map((seed) => playGame({ mode }, atRandom(seeded(seed)), atLevel(seed)))),
  playSolitaire({ mode: 'solitaire' }, 40, seeded(1), 0.6),
].flatMap(({ record }) => [record, cutTo(record, 0), cutTo(record, 5)]);

const REVIEWS = await Promise.all(RECORDS.map(reviewOf));

test.each(Object.keys(LANGUAGES))('in %s, real games get whole sentences', (language) => {
  for (const review of REVIEWS) {
    const story = tellStory(LANGUAGES[language], review, naming);
    const told = review.flags.map((flag) => tellFlag(LANGUAGES[language], flag, naming));
    const sentences = [
      ...story,
      ...told.flatMap(({ cost, why, better, memory }) => [cost, why || cost, better, memory]),
    ];
    expect([2, 3]).toContain(story.length);
    expect(sentences.filter((text) => !text.endsWith('.') || /review\.|[{}]|undefined|NaN/.test(text))).toEqual([]);
  }
});
