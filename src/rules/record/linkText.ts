// What chat apps, mail programs and sentences do to a link, undone.

const GAME_FIELD = /^#+[!/?]*(?:.*?[&#])??game(?:=|$)/i;
const CUT_IN_ITS_NAME = /^#(g|ga|gam)$/i;
/** The page has no anchors, so a run of base64 this long is what is left of some link. */
const PAYLOAD = /[\w-]{24}/;
/** A Markdown backslash, and the unseen characters that let a long word wrap or set its direction. */
const INSERTED = /[\p{Cf}\\]/gu;
/** How many letters may be stuck to the end: an underscore of emphasis, or a Hungarian suffix with its hyphen. */
const MOST_STUCK = 24;

/** A mail filter may escape a link more than once. A stray `%` stays. */
function withoutEscapes(text: string): string {
  return text.replace(/(?:%(?:25)*[\da-f]{2})+/gi, (escapes) => {
    const bytes = escapes.match(/[\da-f]{2}(?=%|$)/gi) ?? [];
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => Number.parseInt(byte, 16)));
  });
}

/** Word processors and phones also turn two hyphens into a dash. */
export function asWritten(text: string): string {
  return withoutEscapes(text).replace(INSERTED, '').replace(/[–—]/g, '--');
}

/** A mail program may have broken a link across lines, perhaps quoted ones. */
export function withoutBreaks(text: string): string {
  return text.replace(/\s[\s>]*/g, '');
}

/** Whether this end of an address is meant as a link to a game, whole or not. */
export function isLinkHash(hash: string): boolean {
  return GAME_FIELD.test(withoutEscapes(hash)) || CUT_IN_ITS_NAME.test(hash) || PAYLOAD.test(hash);
}

/** The base64 texts that the link may have been made with, the likeliest first. */
export function payloadsIn(hash: string): string[] {
  const plain = asWritten(hash);
  if (!GAME_FIELD.test(plain)) {
    return [];
  }
  const tail = plain.replace(GAME_FIELD, '');
  // A space either ends the link, or is where it was broken.
  const readings = [tail, withoutBreaks(tail)].map((text) => /^[\w+/-]*/.exec(text)?.[0] ?? '');
  const shortened = Array.from({ length: MOST_STUCK + 1 }, (_, stuck) =>
    readings.map((reading) => reading.slice(0, Math.max(0, reading.length - stuck))),
  );
  return [...new Set(shortened.flat())].filter((payload) => payload !== '');
}
