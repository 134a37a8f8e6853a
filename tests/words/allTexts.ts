import type { Texts } from '../../src/words/texts.ts';

const files = import.meta.glob<Texts>('../../src/words/languages/*.ts', { import: 'default', eager: true });
const guides = import.meta.glob<Texts>('../../src/words/languages/*/guide.ts', { eager: true });

/** Each language by its code, with the texts of the rules, which the page fetches apart. */
export const ALL_TEXTS = Object.fromEntries(
  Object.entries(files).map(([path, texts]) => [
    path.replace(/^.*\/|\.ts$/g, ''),
    { ...texts, ...guides[path.replace(/\.ts$/, '/guide.ts')] },
  ]),
);
