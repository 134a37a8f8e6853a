import { type Seat, START } from './board.ts';

/** A board goes by the number of squares in its track. */
export type BoardId = 52 | 40;

/** A pawn's way round one board. Its places are counted from the pawn's own start square. */
export interface Track {
  readonly squares: BoardId;
  readonly starts: Readonly<Record<Seat, number>>;
  /** The first place that is the colour's own: the garden path, or else the house. */
  readonly ownPlaces: number;
  /** The first place of the house, and the last place of all. */
  readonly house: number;
  readonly last: number;
  readonly safeSquares: readonly number[];
}

export const TRACKS: Readonly<Record<BoardId, Track>> = {
  52: {
    squares: 52,
    starts: { red: 0, green: 13, yellow: 26, blue: 39 },
    ownPlaces: 51,
    house: 56,
    last: 56,
    safeSquares: [8, 21, 34, 47],
  },
  40: {
    squares: 40,
    starts: { red: 0, green: 10, yellow: 20, blue: 30 },
    ownPlaces: 40,
    house: 40,
    last: 43,
    safeSquares: [],
  },
};

export function trackOf({ board = 52 }: { readonly board?: BoardId }): Track {
  return TRACKS[board];
}

/** Whether the house is a square for each pawn, rather than one place for all. */
export function hasHouseSquares({ house, last }: Track): boolean {
  return last > house;
}

export function isOnTrack(track: Track, place: number): boolean {
  return place >= START && place < track.ownPlaces;
}

export function isInHouse(track: Track, place: number): boolean {
  return place >= track.house;
}

export function getsHome(track: Track, { from, to }: { readonly from: number; readonly to: number }): boolean {
  return isInHouse(track, to) && !isInHouse(track, from);
}

/** Whether a place is a house with room for all of a colour's pawns. */
export function isSharedHouse(track: Track, place: number): boolean {
  return place === track.house && !hasHouseSquares(track);
}

/** Out of the yard, and with some place still ahead. */
export function isUnderWay(track: Track, place: number): boolean {
  return place >= START && place < track.last;
}

/** The farthest place with room for another of these pawns. A pawn beyond it never moves again. */
export function farthestFree(track: Track, places: readonly number[]): number {
  let place = track.last;
  while (hasHouseSquares(track) && place >= track.house && places.includes(place)) {
    place -= 1;
  }
  return place;
}

/** In the house, with no free house square ahead. */
export function isSettled(track: Track, places: readonly number[], place: number): boolean {
  return isInHouse(track, place) && place >= farthestFree(track, places);
}

export function countHome(track: Track, places: readonly number[]): number {
  let count = 0;
  for (const place of places) {
    if (isInHouse(track, place)) {
      count += 1;
    }
  }
  return count;
}

export function isAllHome(track: Track, places: readonly number[]): boolean {
  return countHome(track, places) === places.length;
}

/** The track square of a place on the track. */
export function squareOf(track: Track, colour: Seat, place: number): number {
  return (track.starts[colour] + place) % track.squares;
}

/** How far a square is from a colour's start. On the 52-square board a colour never visits the one just behind it. */
export function stepsFromStart(track: Track, colour: Seat, square: number): number {
  return (square - track.starts[colour] + track.squares) % track.squares;
}
