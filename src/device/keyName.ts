type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

const SENDS_NO_LATIN = /\P{ASCII}|^(Dead|Process|Unidentified)$/u;

/**
 * The key that a press means, in lower case. A Latin letter is itself, wherever the layout has put it. A letter of
 * another script means the key in its place on an American keyboard, and the top row means its digits.
 */
export function keyName({ key, code, shiftKey }: Press): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && !shiftKey && !/^\d$/.test(key)) {
    return digit;
  }
  if (!SENDS_NO_LATIN.test(key)) {
    return key.toLowerCase();
  }
  const placed = code === 'Slash' && shiftKey ? '?' : /^(?:Key|Digit|Numpad)(\w)$/.exec(code)?.[1];
  return (placed ?? key).toLowerCase();
}
