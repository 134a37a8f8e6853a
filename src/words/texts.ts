import type { ParseKeys, TFunction } from 'i18next';
import type { backup } from './languages/en/backup.ts';
import type { classroom } from './languages/en/classroom.ts';
import type { guide } from './languages/en/guide.ts';
import type { luck } from './languages/en/luck.ts';
import type { review } from './languages/en/review.ts';
import type { workshop } from './languages/en/workshop.ts';
import type english from './languages/en.ts';

/** Each of these groups is a file apart, which is fetched with the screens that show it. */
interface Apart {
  readonly guide: typeof guide;
  readonly classroom: typeof classroom;
  readonly workshop: typeof workshop;
  readonly backup: typeof backup;
  readonly review: typeof review;
  readonly luck: typeof luck;
}

export type GroupApart = keyof Apart;

type English = typeof english & Apart;

/** Every language has the plural form `_other`. Which of these it needs too is for the language test to say. */
type OwnForm<Key> = Key extends `${infer Stem}_other` ? `${Stem}_${Exclude<Intl.LDMLPluralRule, 'other'>}` : never;

type SameKeys<Source> = {
  readonly [Key in keyof Source as Exclude<Key, `${string}_one`>]: Source[Key] extends string
    ? string
    : SameKeys<Source[Key]>;
} & { readonly [Key in OwnForm<keyof Source>]?: string };

/** A language has every text that English has, or it fails the type check. */
export type Texts = SameKeys<English>;

export type TextKey = ParseKeys;

/** Words that are looked up when they are shown, so that they follow a change of language. */
export type Wording = (t: TFunction) => string;

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: English };
  }
}
