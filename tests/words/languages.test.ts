import { describe, expect, test } from 'vitest';
import type { Texts } from '../../src/words/texts.ts';

const files = import.meta.glob<Texts>('../../src/words/languages/*.ts', { import: 'default', eager: true });

/** Proper names, the leaflet's Hungarian titles, and a text that has no words of its own. */
const SAME_IN_ANY_LANGUAGE = [
  /^page\.game\.\w+\.name$/,
  /^lesson\.learnLudo\.name$/,
  /^ludo\.chooser\.preset\.uckers\.name$/,
  /^block\.mode\.\w+\.leaflet$/,
  /^block\.hint\.push$/,
];

const SUFFIX_ON_VALUE = /\}\}[”).]?[-‑\p{L}]/u;
const ARTICLE_ON_VALUE = /(?<!\p{L})(a|az|a\(z\))\s+[„(]?\{\{/iu;

function flatten(texts: object, prefix = ''): [key: string, text: string][] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const languages = new Map(
  Object.entries(files).map(([path, texts]) => [path.replace(/^.*\/|\.ts$/g, ''), new Map(flatten(texts))]),
);
const english = languages.get('en');

const placeholdersOf = (text = ''): string[] => [...new Set(text.match(/\{\{.*?\}\}/g))].sort();

function keysWhere(language: string, isFaulty: (text: string, key: string) => boolean): string[] {
  return [...languages.get(language)].filter(([key, text]) => isFaulty(text, key)).map(([key]) => key);
}

test.each([...languages.keys()])('%s has no empty text', (language) => {
  expect(keysWhere(language, (text) => text.trim() === '')).toEqual([]);
});

describe.each([...languages.keys()].filter((language) => language !== 'en'))('%s', (language) => {
  const texts = languages.get(language);

  test('has the keys that English has', () => {
    expect([...texts.keys()].sort()).toEqual([...english.keys()].sort());
  });

  test('keeps the sentences of the rules in their order, which is the order shown', () => {
    const isRule = (key: string): boolean => /\.(printed|rulings)\./.test(key);
    expect([...texts.keys()].filter(isRule)).toEqual([...english.keys()].filter(isRule));
  });

  test('has the same placeholders in each text', () => {
    const differs = (text, key) => placeholdersOf(text).join() !== placeholdersOf(english.get(key)).join();
    expect(keysWhere(language, differs)).toEqual([]);
  });

  test('leaves nothing in English', () => {
    const isLeft = (text, key) => text === english.get(key) && !SAME_IN_ANY_LANGUAGE.some((same) => same.test(key));
    expect(keysWhere(language, isLeft)).toEqual([]);
  });
});

describe('Hungarian', () => {
  test.each([
    ['puts no suffix on a value', SUFFIX_ON_VALUE, ['{{name}}nak', '{{count}}-et', '„{{field}}”-ben', '{{name}}é']],
    ['puts no article before a value', ARTICLE_ON_VALUE, ['A {{name}}', 'ez az {{step}}.', 'a(z) „{{field}}”']],
    ['has its own quotation marks', /["“]/, ['“first”', '"first"']],
  ])('%s', (_, fault, examples) => {
    expect(examples.filter((text) => !fault.test(text))).toEqual([]);
    expect(keysWhere('hu', (text) => fault.test(text))).toEqual([]);
  });
});
