import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';

const read = (file) => readFileSync(file, 'utf8');
const under = (folder) =>
  readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll('\\', '/')}`);
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[2]);
const withoutExamples = (text) => text.replace(/^```.*?^```/gms, '');

const PAGES = ['README.md', 'CONTRIBUTING.md', ...under('docs').filter((file) => file.endsWith('.md'))];
const FILES = ['src', 'tests', 'scripts', 'models'].flatMap(under);
const CODE = FILES.filter((file) => /\.(tsx?|mjs)$/.test(file) && !file.startsWith('tests/docs')).map(read);
const WORDS = new Set(CODE.flatMap((text) => text.match(/\w+/g)));
const { scripts } = JSON.parse(read('package.json'));

/** A path from the root, or a source file or a folder by the end of its path. */
const PATH = /^(?:(?:src|tests|scripts|models|docs|\.ci)\/[\w./]*|\w[\w/]*\.(?:tsx?|mjs|css))$/;
/** `camelCase`, `PascalCase` or `A_CONSTANT`, perhaps with a member. */
const NAME = /^(?:[a-z]+[A-Z]\w*|[A-Z][a-z]\w*|[A-Z]+_[A-Z_]+)(?:\.\w+)?$/;
/** The system's, and not ours. */
const FOREIGN = ['XDG_DATA_HOME'];

/** As GitHub makes them. */
function anchorsOf(page) {
  return found(withoutExamples(read(page)), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page) {
  return found(withoutExamples(read(page)), /\]\(([^)]+)\)|src="([^"]+)"/g)
    .filter((link) => !link.startsWith('http'))
    .map((link) => link.split('#'))
    .map(([path, anchor]) => ({ file: path ? posix.join(posix.dirname(page), path) : page, anchor }));
}

describe.each(PAGES)('%s', (page) => {
  const quoted = found(withoutExamples(read(page)), /`([^`]+)`/g);

  test('links only to files and headings that exist', () => {
    const isBroken = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    expect(linksOf(page).filter(isBroken)).toEqual([]);
  });

  test('names only paths, code and scripts that exist', () => {
    const isThere = (path) => existsSync(path) || FILES.some((file) => file.endsWith(`/${path}`));
    const names = quoted.filter((text) => NAME.test(text) && !PATH.test(text) && !FOREIGN.includes(text));
    expect([
      ...quoted.filter((text) => PATH.test(text) && !isThere(text)),
      ...names.filter((name) => !name.split('.').every((word) => WORDS.has(word))),
      ...found(read(page), /npm run (?:-s )?([\w:]+)/g).filter((script) => !(script in scripts)),
    ]).toEqual([]);
  });
});

test('the README leads to every page', () => {
  const linked = linksOf('README.md').map(({ file }) => file);
  expect(PAGES.slice(1).filter((page) => !linked.includes(page))).toEqual([]);
});

test('the README leads with the pictures and the two commands, and is short', () => {
  const lines = read('README.md').split('\n');
  expect(lines.filter(Boolean).slice(1, 5).join('\n')).toMatch(/^<img .*\n```sh\nnpm start .*\nnpm test /);
  expect(lines.length).toBeLessThanOrEqual(45);
});

test('the code refers only to pages that exist', () => {
  expect(found(CODE.join(), /(docs\/[\w/-]+\.md)/g).filter((page) => !existsSync(page))).toEqual([]);
});
