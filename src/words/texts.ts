import type {} from 'i18next';
import type english from './languages/en.ts';

type SameKeys<Source> = { readonly [Key in keyof Source]: Source[Key] extends string ? string : SameKeys<Source[Key]> };

/** A language has every text that English has, or it fails the type check. */
export type Texts = SameKeys<typeof english>;

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof english };
  }
}
