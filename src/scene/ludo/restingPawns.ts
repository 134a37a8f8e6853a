import { MOST_PAWNS, SEATS, type Seat, YARD } from '../../rules/ludo/board.ts';
import type { Position } from '../../rules/ludo/landing.ts';
import { isSharedHouse } from '../../rules/ludo/track.ts';
import { type Layout, layoutOf } from './layouts.ts';
import { nestPoint, type Point, placePoint, roomPoint } from './squares.ts';

export interface PawnId {
  readonly colour: Seat;
  readonly pawn: number;
}

/** Where a pawn stands at rest. In a crowd it is drawn smaller, so that it keeps to its square. */
export interface RestingPawn extends PawnId {
  readonly place: number;
  readonly point: Point;
  readonly scale: number;
}

const IN_HOUSE = 0.78;

/** A number of its own for each of the sixteen pawns. */
export function slotOf({ colour, pawn }: PawnId): number {
  return SEATS.indexOf(colour) * MOST_PAWNS + pawn;
}

/** Pawns on one square stand in a ring, as large as they can be without touching. */
function inCrowd({ scale }: Layout, [x, z]: Point, index: number, count: number): Pick<RestingPawn, 'point' | 'scale'> {
  if (count === 1) {
    return { point: [x, z], scale };
  }
  const radius = scale * (count === 2 ? 0.33 : 0.36);
  const angle = (2 * Math.PI * index) / count - (count === 2 ? Math.PI / 10 : Math.PI / 4);
  return {
    point: [x + radius * Math.cos(angle), z + radius * Math.sin(angle)],
    scale: 2.35 * radius * Math.sin(Math.PI / count),
  };
}

export function restingPawns({ options, pawns }: Position): RestingPawn[] {
  const layout = layoutOf(options);
  const all = SEATS.flatMap((colour) =>
    pawns[colour].map((place, pawn) => ({ colour, pawn, place, square: placePoint(layout, colour, place).join() })),
  );
  return all.map((one) => {
    const { colour, pawn, place, square } = one;
    if (place === YARD) {
      return {
        colour,
        pawn,
        place,
        point: nestPoint(layout, colour, pawn),
        scale: layout.scale * layout.yard.pawnScale,
      };
    }
    if (isSharedHouse(layout.track, place)) {
      return { colour, pawn, place, point: roomPoint(layout, colour, pawn), scale: IN_HOUSE };
    }
    const crowd = all.filter((other) => other.square === square);
    return {
      colour,
      pawn,
      place,
      ...inCrowd(layout, placePoint(layout, colour, place), crowd.indexOf(one), crowd.length),
    };
  });
}
