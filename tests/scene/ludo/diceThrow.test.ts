import Rapier from '@dimforge/rapier3d-compat';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Vector3 } from 'three';
import { beforeAll, expect, test } from 'vitest';
import { throwDice } from '../../../src/scene/ludo/diceThrow.ts';
import { faceNormal } from '../../../src/scene/ludo/dieFaces.ts';
import { DIE, TRAY } from '../../../src/scene/ludo/dimensions.ts';
import { sampled } from '../../sample.ts';

const THROWS = sampled(250, 10_000);
const HALF = DIE.size / 2;
const DEGREE = Math.PI / 180;
const UP = new Vector3(0, 1, 0);
const CORNERS = [-HALF, HALF].flatMap((x) => [-HALF, HALF].map((z) => [x, z]));

function seeded(seed) {
  const generator = xoroshiro128plus(seed);
  return () => uniformFloat64(generator);
}

function valuesOf(number, count) {
  return [(number % 6) + 1, (Math.floor(number / 6) % 6) + 1].slice(0, count);
}

function faultsOf(recording, value) {
  const { position, rotation } = recording.at(-1);
  const corners = [-HALF, HALF].flatMap((y) =>
    CORNERS.map(([x, z]) => new Vector3(x, y, z).applyQuaternion(rotation).add(position)),
  );
  const turns = recording.slice(1).map((pose, frame) => pose.rotation.angleTo(recording[frame].rotation));
  const faults = {
    'wrong face or cocked': faceNormal(value).clone().applyQuaternion(rotation).angleTo(UP) > DEGREE,
    'not on the felt': Math.abs(position.y - HALF) > 0.005,
    'out of the tray': corners.some(
      ({ x, z }) => Math.abs(x) > TRAY.length / 2 + 0.005 || Math.abs(z) > TRAY.width / 2 + 0.005,
    ),
    'twists at the end': turns.at(-1) > DEGREE,
    'jumps to another face': Math.max(...turns) > 45 * DEGREE,
    'hardly tumbles': turns.reduce((sum, turn) => sum + turn) < 90 * DEGREE,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

function faultsOfThrow(recordings, values) {
  const [one, other] = recordings.map((recording) => recording.at(-1).position);
  return [
    ...values.flatMap((value, die) => faultsOf(recordings[die], value)),
    ...(other && one.distanceTo(other) < DIE.size - 0.005 ? ['one die in the other'] : []),
  ];
}

beforeAll(() => Rapier.init());

test.each([1, 2])(`${THROWS} throws of %i dice all rest flat in the tray, on the recorded values`, (count) => {
  const random = seeded(count);
  const faults = [];
  const restingPlaces = new Set();
  for (let number = 0; number < THROWS; number += 1) {
    const values = valuesOf(number, count);
    const recordings = throwDice(Rapier, values, random);
    faults.push(...faultsOfThrow(recordings, values).map((fault) => `throw ${number}: ${fault}`));
    restingPlaces.add(recordings[0].at(-1).position.toArray().join());
  }
  expect(faults).toEqual([]);
  // The throw without physics always ends in one place, so none of these fell back on it more than once.
  expect(restingPlaces.size).toBe(THROWS);
});

test.each([1, 2])('without physics a throw of %i dice still tumbles and shows its values', (count) => {
  for (let number = 0; number < 36; number += 1) {
    const values = valuesOf(number, count);
    expect(faultsOfThrow(throwDice(null, values, seeded(number)), values)).toEqual([]);
  }
});
