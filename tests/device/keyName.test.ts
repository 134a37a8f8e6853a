import { expect, test } from 'vitest';
import { keyName } from '../../src/device/keyName.ts';

test.each([
  ['Russian', 'к', 'KeyR', 'r'],
  ['Russian', 'Я', 'shift+KeyZ', 'z'],
  ['Russian', '?', 'shift+Digit7', '?'],
  ['Greek', 'ρ', 'KeyR', 'r'],
  ['Arabic', 'لا', 'KeyB', 'b'],
  ['Arabic', '؟', 'shift+Slash', '?'],
  ['Persian', '۵', 'Digit5', '5'],
  ['Korean', 'Process', 'KeyH', 'h'],
  ['French', 'é', 'Digit2', '2'],
  ['French', '&', 'Digit1', '1'],
  ['French', '1', 'shift+Digit1', '1'],
  ['French', 'a', 'KeyQ', 'a'],
  ['Czech', '+', 'Digit1', '1'],
  ['Hungarian', 'z', 'KeyY', 'z'],
  ['Hungarian', '+', 'shift+Digit3', '+'],
  ['Hungarian', '0', 'Backquote', '0'],
  ['Dvorak', 'r', 'KeyO', 'r'],
  ['Dvorak', '.', 'KeyE', '.'],
  ['American', 'ArrowLeft', 'Numpad4', 'arrowleft'],
])('on a %s keyboard, %s at %s means %s', (_, key, place, name) => {
  expect(keyName({ key, code: place.replace('shift+', ''), shiftKey: place.startsWith('shift+') })).toBe(name);
});
