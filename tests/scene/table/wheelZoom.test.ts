import { expect, test } from 'vitest';
import { wheelZoom } from '../../../src/scene/table/wheelZoom.ts';

const zoom = (deltaY, deltaMode, ctrlKey) => wheelZoom({ deltaY, deltaMode, ctrlKey });

test.each([
  ['pixels', 100, 0],
  ['lines', 3, 1],
  ['pages', 1, 2],
])('a notch in %s zooms by an eighth, with Ctrl or without, and one back undoes it', (_, notch, mode) => {
  for (const ctrlKey of [false, true]) {
    expect(zoom(-notch, mode, ctrlKey)).toBeCloseTo(1.127);
    expect(zoom(-notch, mode, ctrlKey) * zoom(notch, mode, ctrlKey)).toBeCloseTo(1);
  }
});

test('a pinch on a trackpad follows the fingers', () => {
  // Browsers report a spread by some factor as 100 times its logarithm, over many events.
  expect(zoom((-100 * Math.log(2)) / 20, 0, true) ** 20).toBeCloseTo(2);
});

test('a longer turn never zooms less', () => {
  const factors = Array.from({ length: 300 }, (_, pixels) => zoom(-pixels, 0, true));
  expect(factors).toEqual(factors.toSorted((one, other) => one - other));
});
