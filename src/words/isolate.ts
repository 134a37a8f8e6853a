/** Letters of the scripts that run from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Unseen characters that set a direction, and whose reach would not end with the text. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** A user's text for use in a sentence: it keeps its own direction, and cannot reorder the words around it. */
export function isolate(text: string): string {
  const plain = text.replace(DIRECTION_MARKS, '').trim();
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** Characters that draw nothing, the blank of Braille among them, and accents with no letter to sit on. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Z}\u2800]|^\p{M}+$/gu;

/** What can be seen of a name, in one form for all that look alike. Empty for a name that shows nothing. */
export function lettersOf(name: string): string {
  return name.normalize('NFKC').replace(UNSEEN, '').toLowerCase();
}
