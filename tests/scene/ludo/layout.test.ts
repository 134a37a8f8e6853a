import { describe, expect, test } from 'vitest';
import { bySeat, SEATS } from '../../../src/rules/ludo/board.ts';
import { BOARD, PAWN, SQUARE } from '../../../src/scene/ludo/dimensions.ts';
import { LAYOUTS } from '../../../src/scene/ludo/layouts.ts';
import { restingPawns } from '../../../src/scene/ludo/restingPawns.ts';
import { placePoint, trackPoint } from '../../../src/scene/ludo/squares.ts';

const gap = ([x, z], [otherX, otherZ]) => Math.hypot(x - otherX, z - otherZ);
const footOf = ({ scale }) => (PAWN.footRadius * scale) / SQUARE;

function overlaps(resting) {
  return resting.flatMap((one, index) =>
    resting.slice(index + 1).filter((other) => gap(one.point, other.point) < footOf(one) + footOf(other)),
  );
}

describe.each([52, 40])('the %i-square board', (board) => {
  const layout = LAYOUTS[board];
  const { last } = layout.track;

  test('has that many different squares, and they run clockwise', () => {
    const track = Array.from({ length: board }, (_, square) => trackPoint(layout, square));
    expect(new Set(track.map(String)).size).toBe(board);
    const area = track.reduce((sum, [x, z], square) => {
      const [nextX, nextZ] = track[(square + 1) % board];
      return sum + x * nextZ - nextX * z;
    }, 0);
    expect(area).toBeGreaterThan(0);
  });

  test.each(SEATS)('every step of %s, from its start to the house, is to a neighbouring square', (colour) => {
    for (let place = 0; place < last; place += 1) {
      const step = gap(placePoint(layout, colour, place), placePoint(layout, colour, place + 1)) / layout.scale;
      expect(step.toFixed(3)).toBeOneOf(board === 52 ? ['1.000', '1.414'] : ['1.000']);
    }
  });

  test('every pawn stands on the board, clear of the others, in the yards and on its last four places', () => {
    for (const places of [
      [-1, -1, -1, -1],
      [last - 3, last - 2, last - 1, last],
    ]) {
      const resting = restingPawns({ options: { board }, pawns: bySeat(() => places) });
      expect(overlaps(resting)).toEqual([]);
      const reach = Math.max(...resting.map((stand) => Math.max(...stand.point.map(Math.abs)) + footOf(stand)));
      expect(reach * SQUARE).toBeLessThan(BOARD.width / 2);
    }
  });
});

test('up to eight pawns on one square stand side by side', () => {
  const onSquare8 = { red: 8, green: 47, yellow: 34, blue: 21 };
  for (let count = 1; count <= 8; count += 1) {
    const pawns = Object.fromEntries(
      SEATS.map((colour, seat) => [colour, [0, 1].map((pawn) => (seat + 4 * pawn < count ? onSquare8[colour] : -1))]),
    );
    const crowd = restingPawns({ options: {}, pawns }).filter(
      ({ point }) => gap(point, trackPoint(LAYOUTS[52], 8)) < 0.5,
    );
    expect(crowd).toHaveLength(count);
    expect(overlaps(crowd)).toEqual([]);
  }
});

test('all sixteen pawns fit in the house', () => {
  const resting = restingPawns({ options: {}, pawns: bySeat(() => [56, 56, 56, 56]) });
  expect(overlaps(resting)).toEqual([]);
  expect(Math.max(...resting.map((stand) => Math.max(...stand.point.map(Math.abs)) + footOf(stand)))).toBeLessThan(1.5);
});
