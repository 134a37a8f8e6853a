import { expect, test } from 'vitest';
import { Governor } from '../../../src/scene/table/governor.ts';

const SCREEN = { area: 1280 * 720, full: 2, still: 2 };

function run(governor, secondsIn) {
  for (let frame = 0; frame < 500; frame++) {
    governor.record(secondsIn(governor.tier), governor.tier, SCREEN);
  }
  return [governor.tier, governor.ratioInMotion(SCREEN)];
}

test('a quick graphics card earns the fine tier', () => {
  expect(run(new Governor('hardware'), () => 1 / 60)).toEqual(['fine', 2]);
});

test('one that is slow in the fine tier goes back for good, and keeps its pixels', () => {
  expect(run(new Governor('hardware'), (tier) => (tier === 'fine' ? 1 / 15 : 1 / 60))).toEqual(['cheap', 2]);
});

test('slow frames cost pixels, down to a ratio of one half', () => {
  expect(run(new Governor('hardware'), () => 1 / 5)).toEqual(['cheap', 0.5]);
});

test('software WebGL gains pixels when it is quick, but never the fine tier', () => {
  expect(run(new Governor('software'), () => 1 / 60)).toEqual(['cheap', 2]);
});
