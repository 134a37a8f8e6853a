import type { Texts } from '../../src/words/texts.ts';

const files = import.meta.glob<Texts>('../../src/words/languages/*.ts', { import: 'default', eager: true });
const apart = import.meta.glob<Texts>('../../src/words/languages/*/{guide,classroom,workshop,backup,review,luck}.ts', {
  eager: true,
});

/** Each language by its code, with the texts that the page fetches apart. */
export const ALL_TEXTS = Object.fromEntries(
  Object.entries(files).map(([path, texts]) => [
    path.replace(/^.*\/|\.ts$/g, ''),
    Object.entries(apart)
      .filter(([other]) => other.startsWith(path.replace(/\.ts$/, '/')))
      .reduce((all, [, group]) => Object.assign(all, group), { ...texts }),
  ]),
);
