import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALL_TEXTS } from './allTexts.ts';
import { flatten, stemOf } from './flatten.ts';

/** Proper names, the leaflet's Hungarian titles, and a text that has no words of its own. */
const SAME_IN_ANY_LANGUAGE = [
  /^page\.game\.\w+\.name$/,
  /^lesson\.learnLudo\.name$/,
  /^ludo\.chooser\.preset\.uckers\.name$/,
  /^block\.mode\.\w+\.leaflet$/,
  /^block\.hint\.push$/,
];
/** Words that a language shares with English. */
const SHARED_WORDS = {
  de: ['Esc', 'Ludo', 'Pause', 'Normal', 'Computer', 'Block'],
  hu: ['Ctrl', 'Shift', 'Enter', 'Esc', 'Ludo'],
};

const SUFFIX_ON_VALUE = /\}\}[”).]?[-‑\p{L}]/u;
const ARTICLE_ON_VALUE = /(?<!\p{L})(a|az|a\(z\))\s+[„(]?\{\{/iu;
const DECLINED_VALUE = /\}\}[’']?\p{L}|(?<!\p{L})(der|die|das|den|dem|des) \{\{(name|owner|partner|colour|place)/iu;

const languages = new Map(Object.entries(ALL_TEXTS).map(([code, texts]) => [code, flatten(texts)]));
const english = languages.get('en');

const placeholdersOf = (text = ''): string[] => [...new Set(text.match(/\{\{.*?\}\}/g))].sort();
const isPlural = (key: string): boolean => key !== stemOf(key);

function keysWhere(language: string, isFaulty: (text: string, key: string) => boolean): string[] {
  return [...languages.get(language)].filter(([key, text]) => isFaulty(text, key)).map(([key]) => key);
}

/** A language has English's keys, with each plural in the forms of its own grammar. */
function wrongKeys(language: string, texts: Map<string, string>, source = english) {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const needed = new Set(
    [...source.keys()].flatMap((key) => (isPlural(key) ? forms.map((form) => `${stemOf(key)}_${form}`) : [key])),
  );
  return {
    missing: [...needed].filter((key) => !texts.has(key)),
    extra: [...texts.keys()].filter((key) => !needed.has(key)),
  };
}

/** A plural form that stands for just one number may spell it out, and so need not hold `{{count}}`. */
function wrongPlaceholders(language: string, texts: Map<string, string>, source = english): string[] {
  const rules = new Intl.PluralRules(language);
  const forms = Array.from({ length: 200 }, (_, count) => `_${rules.select(count + 1)}`);
  return [...texts]
    .filter(([key, text]) => {
      const maySpellOut = isPlural(key) && forms.filter((form) => key.endsWith(form)).length === 1;
      const needed = (names) => names.filter((name) => !maySpellOut || name !== '{{count}}').join();
      const original = source.get(isPlural(key) ? `${stemOf(key)}_other` : key);
      return needed(placeholdersOf(text)) !== needed(placeholdersOf(original));
    })
    .map(([key]) => key);
}

describe.each([...languages])('%s', (language, texts) => {
  test('has the files that English has', () => {
    const filesOf = (code) => readdirSync(`src/words/languages/${code}`).sort();
    expect(filesOf(language)).toEqual(filesOf('en'));
  });

  test('has every text, in its own plural forms', () => {
    expect(wrongKeys(language, texts)).toEqual({ missing: [], extra: [] });
    expect(keysWhere(language, (text) => text.trim() === '')).toEqual([]);
  });

  test('has the same placeholders in each text', () => {
    expect(wrongPlaceholders(language, texts)).toEqual([]);
  });
});

describe.each([...languages].filter(([language]) => language !== 'en'))('%s', (language, texts) => {
  test('keeps the sentences of the rules in their order, which is the order shown', () => {
    const isRule = (key: string): boolean => /\.(printed|family|rulings)\./.test(key);
    expect([...texts.keys()].filter(isRule)).toEqual([...english.keys()].filter(isRule));
  });

  test('leaves nothing in English', () => {
    const mayStay = (text, key) =>
      SHARED_WORDS[language]?.includes(text) || SAME_IN_ANY_LANGUAGE.some((same) => same.test(key));
    expect(keysWhere(language, (text, key) => text === english.get(key) && !mayStay(text, key))).toEqual([]);
  });
});

describe('plural forms', () => {
  const source = flatten({ title: 'Moves', moves_one: 'One move', moves_other: '{{count}} moves' });
  const polish = {
    title: 'Ruchy',
    moves_one: 'Jeden ruch',
    moves_few: '{{count}} ruchy',
    moves_many: '{{count}} ruchów',
    moves_other: '{{count}} ruchu',
  };

  test('Polish passes with its four, which would be too many for German', () => {
    expect(wrongKeys('pl', flatten(polish), source)).toEqual({ missing: [], extra: [] });
    expect(wrongPlaceholders('pl', flatten(polish), source)).toEqual([]);
    expect(wrongKeys('de', flatten(polish), source).extra).toEqual(['moves_few', 'moves_many']);
  });

  test.each(Object.keys(polish))('Polish fails without %s', (key) => {
    const texts = flatten(polish);
    texts.delete(key);
    expect(wrongKeys('pl', texts, source).missing).toEqual([key]);
  });

  test('a form that stands for many numbers must show the number', () => {
    expect(wrongPlaceholders('pl', flatten({ ...polish, moves_few: 'Dwa ruchy' }), source)).toEqual(['moves_few']);
    // In Russian, 21 takes the form of 1.
    expect(wrongPlaceholders('ru', flatten({ moves_one: 'Один ход' }), source)).toEqual(['moves_one']);
  });
});

test.each([
  ['hu', 'puts no suffix on a value', SUFFIX_ON_VALUE, ['{{name}}nak', '{{count}}-et', '„{{field}}”-ben', '{{name}}é']],
  ['hu', 'puts no article before a value', ARTICLE_ON_VALUE, ['A {{name}}', 'ez az {{step}}.', 'a(z) „{{field}}”']],
  ['hu', 'has its own quotation marks', /["“]/, ['“first”', '"first"']],
  ['de', 'declines no value', DECLINED_VALUE, ['{{name}}s Figur', '{{name}}’s', 'in der {{place}}']],
  ['de', 'has its own quotation marks', /["”]/, ['“first”', '"first"']],
])('%s %s', (language, _, fault, examples) => {
  expect(examples.filter((text) => !fault.test(text))).toEqual([]);
  expect(keysWhere(language, (text) => fault.test(text))).toEqual([]);
});
