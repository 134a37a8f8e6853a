import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import en from '../../src/words/languages/en.ts';
import { seatName } from '../../src/words/wording.ts';

const t = await createInstance().init({ lng: 'en', resources: { en: { translation: en } } });

test.each([
  ['two names', 'Anna', 'Béla', ['Anna', 'Béla']],
  ['one name', 'Anna', 'Anna', ['Anna (Red)', 'Anna (Black)']],
  ['one name in other letters', 'Béla', 'BE\u0301LA', ['Béla (Red)', 'BE\u0301LA (Black)']],
  ['one name and something unseen', 'Anna', 'An\u200bna', ['Anna (Red)', 'An\u200bna (Black)']],
  ['the other’s colour', undefined, 'red', ['Red', 'red (Black)']],
  ['fillers and blanks', '\u3164\u2800', '\u200b\u00a0\ufeff\u00ad', ['Red', 'Black']],
  ['a lone accent, and a picture', '\u0301', '👩‍👧', ['Red', '👩‍👧']],
])('players are told apart with %s', (_, red, black, names) => {
  const seats = { red: { name: red }, black: { name: black } };
  expect([seatName(t, { seats }, 'red'), seatName(t, { seats }, 'black')]).toEqual(names);
});
