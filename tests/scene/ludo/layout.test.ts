import { expect, test } from 'vitest';
import { HOUSE, SEATS } from '../../../src/rules/ludo/board.ts';
import { PAWN, SQUARE } from '../../../src/scene/ludo/dimensions.ts';
import { placePoint, trackPoint } from '../../../src/scene/ludo/squares.ts';
import { standsOf } from '../../../src/scene/ludo/stands.ts';

const gap = ([x, z], [otherX, otherZ]) => Math.hypot(x - otherX, z - otherZ);
const footOf = ({ scale }) => (PAWN.footRadius * scale) / SQUARE;

function overlaps(stands) {
  return stands.flatMap((one, index) =>
    stands.slice(index + 1).filter((other) => gap(one.point, other.point) < footOf(one) + footOf(other)),
  );
}

test('the track has 52 different squares, and runs clockwise', () => {
  const track = Array.from({ length: 52 }, (_, square) => trackPoint(square));
  expect(new Set(track.map(String)).size).toBe(52);
  const area = track.reduce((sum, [x, z], square) => {
    const [nextX, nextZ] = track[(square + 1) % 52];
    return sum + x * nextZ - nextX * z;
  }, 0);
  expect(area).toBeGreaterThan(0);
});

test.each(SEATS)('every step of %s, from its start to the house, is to a neighbouring square', (colour) => {
  for (let place = 0; place < HOUSE; place += 1) {
    expect(gap(placePoint(colour, place), placePoint(colour, place + 1))).toBeOneOf([1, Math.SQRT2]);
  }
});

test('up to eight pawns on one square stand side by side', () => {
  const onSquare8 = { red: 8, green: 47, yellow: 34, blue: 21 };
  for (let count = 1; count <= 8; count += 1) {
    const pawns = Object.fromEntries(
      SEATS.map((colour, seat) => [colour, [0, 1].map((pawn) => (seat + 4 * pawn < count ? onSquare8[colour] : -1))]),
    );
    const crowd = standsOf(pawns).filter(({ point }) => gap(point, trackPoint(8)) < 0.5);
    expect(crowd).toHaveLength(count);
    expect(overlaps(crowd)).toEqual([]);
  }
});

test('all sixteen pawns fit in the house', () => {
  const stands = standsOf(Object.fromEntries(SEATS.map((colour) => [colour, [HOUSE, HOUSE, HOUSE, HOUSE]])));
  expect(overlaps(stands)).toEqual([]);
  expect(Math.max(...stands.map((stand) => Math.max(...stand.point.map(Math.abs)) + footOf(stand)))).toBeLessThan(1.5);
});
