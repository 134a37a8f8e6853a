const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
/** The largest multiple of the digits' count that fits in a byte; bytes from it up would favour the first digits. */
const FAIR_BYTES = 248;

/** Over 128 bits. */
const TOKEN_LENGTH = 22;
export const TOKEN = `[A-Za-z0-9]{${TOKEN_LENGTH}}`;

/** A game's id, a key or a ticket. Only letters and digits, which no messenger takes for the end of a link. */
export function makeToken(length: number = TOKEN_LENGTH): string {
  let token = '';
  while (token.length < length) {
    // Unlike `randomUUID`, this exists on a page that came over plain HTTP.
    for (const byte of crypto.getRandomValues(new Uint8Array(length - token.length))) {
      token += byte < FAIR_BYTES ? DIGITS.charAt(byte % DIGITS.length) : '';
    }
  }
  return token;
}
