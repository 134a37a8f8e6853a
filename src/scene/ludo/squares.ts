import { SEATS, type Seat, YARD } from '../../rules/ludo/board.ts';
import { isOnTrack, squareOf } from '../../rules/ludo/track.ts';
import type { Layout, Point } from './layouts.ts';

export type { Point };

/** Of a house that all four pawns share. */
const HOUSE_ROOMS: readonly Point[] = [
  [0, 0.5],
  [-0.67, 1.16],
  [0.67, 1.16],
  [0, 1.16],
];

/** Turns a point clockwise, as seen from above. */
export function quarterTurned([x, z]: Point, quarters: number): Point {
  return quarters === 0 ? [x, z] : quarterTurned([-z, x], quarters - 1);
}

function inQuarter({ scale }: Layout, quarter: number, [x, z]: Point): Point {
  return quarterTurned([x * scale, z * scale], quarter);
}

export function trackPoint(layout: Layout, square: number): Point {
  const { length } = layout.quarter;
  return inQuarter(layout, Math.floor(square / length), layout.quarter[square % length] ?? [0, 0]);
}

/** The middle of a place: of a square, of the yard, or of the colour's part of a shared house. */
export function placePoint(layout: Layout, colour: Seat, place: number): Point {
  const { track, yard, lastPlace } = layout;
  if (isOnTrack(track, place)) {
    return trackPoint(layout, squareOf(track, colour, place));
  }
  return inQuarter(layout, SEATS.indexOf(colour), place === YARD ? yard.middle : [0, lastPlace + track.last - place]);
}

/** The place of a colour's way, or its yard, that a point lies on. */
export function placeNear(layout: Layout, colour: Seat, [x, z]: Point): number | null {
  const gapTo = (place: number): number => {
    const [across, along] = placePoint(layout, colour, place);
    return Math.hypot(across - x, along - z) / layout.scale;
  };
  const places = Array.from({ length: layout.track.last + 1 }, (_, place) => place);
  const [nearest = YARD] = places.sort((one, other) => gapTo(one) - gapTo(other));
  if (gapTo(nearest) < Math.SQRT1_2) {
    return nearest;
  }
  return gapTo(YARD) < layout.yard.radius ? YARD : null;
}

/** Each pawn has a nest of its own in the yard. */
export function nestPoint(layout: Layout, colour: Seat, pawn: number): Point {
  const [x, z] = placePoint(layout, colour, YARD);
  const offset = layout.yard.nests * layout.scale;
  return [x + (pawn % 2 === 0 ? -offset : offset), z + (pawn < 2 ? -offset : offset)];
}

/** And a room of its own in a shared house. */
export function roomPoint(layout: Layout, colour: Seat, pawn: number): Point {
  return inQuarter(layout, SEATS.indexOf(colour), HOUSE_ROOMS[pawn] ?? [0, layout.lastPlace]);
}
