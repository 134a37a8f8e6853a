import { expect, test } from 'vitest';
import { Governor } from '../../../src/scene/table/governor.ts';

const SCREEN = { area: 1280 * 720, full: 2, still: 2 };

function run(governor, secondsIn, frames = 500) {
  for (let frame = 0; frame < frames; frame++) {
    governor.record(secondsIn(governor.tier, governor.ratioInMotion(SCREEN)), governor.tier, SCREEN);
  }
  return [governor.tier, governor.ratioInMotion(SCREEN)];
}

test('a quick graphics card earns the fine tier', () => {
  expect(run(new Governor('hardware'), () => 1 / 60)).toEqual(['fine', 2]);
});

test('one that is slow in the fine tier goes back, and keeps its pixels', () => {
  expect(run(new Governor('hardware'), (tier) => (tier === 'fine' ? 1 / 15 : 1 / 60))).toEqual(['cheap', 2]);
});

test('slow frames cost pixels, down to a ratio of one half', () => {
  expect(run(new Governor('hardware'), () => 1 / 5)).toEqual(['cheap', 0.5]);
});

test('software WebGL gains pixels when it is quick, but never the fine tier', () => {
  expect(run(new Governor('software'), () => 1 / 60)).toEqual(['cheap', 2]);
});

test.each([24, 30, 60, 120])('at %i Hz, four slow seconds are made good', (hertz) => {
  const governor = new Governor('hardware');
  expect(run(governor, () => 1 / hertz)).toEqual(['fine', 2]);
  expect(run(governor, () => 1 / 10, 40)[1]).toBeLessThan(1);
  expect(run(governor, () => 1 / hertz, 250)[1]).toBe(2);
  expect(run(governor, () => 1 / hertz, 1500)).toEqual(['fine', 2]);
});

test('one bad sample does not lose the fine tier', () => {
  const governor = new Governor('hardware');
  run(governor, () => 1 / 60, 480);
  expect(run(governor, () => 1 / 5, 4)).toEqual(['fine', 2]);
  expect(run(governor, () => 1 / 60, 24)).toEqual(['fine', 2]);
});

test('a tier that stays too slow is tried ever more seldom', () => {
  const governor = new Governor('hardware');
  const tiers = Array.from(
    { length: 36_000 },
    () => run(governor, (tier) => (tier === 'fine' ? 1 / 15 : 1 / 60), 1)[0],
  );
  const tries = tiers.filter((tier, frame) => tier === 'fine' && tiers[frame - 1] === 'cheap').length;
  expect(tries).toBeGreaterThan(2);
  expect(tries).toBeLessThan(7);
});

test('a device that is held back by its pixels is not taken for a slow display', () => {
  const governor = new Governor('software');
  const seconds = (_, ratio) => Math.max(1 / 60, ratio ** 2 / 20);
  const times = Array.from({ length: 5000 }, () => seconds(null, run(governor, seconds, 1)[1]));
  expect(times.filter((time) => time > 1 / 28).length / times.length).toBeLessThan(0.05);
  expect(governor.ratioInMotion(SCREEN)).toBeGreaterThan(0.5);
});

test.each([25, 40])('software WebGL at %i frames a second is never tried with more pixels', (rate) => {
  const governor = new Governor('software');
  const ratios = Array.from({ length: 500 }, () => run(governor, () => 1 / rate, 1)[1]);
  expect(new Set(ratios)).toEqual(new Set([0.5]));
});
