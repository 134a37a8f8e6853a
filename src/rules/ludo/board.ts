/** In clockwise playing order. */
export const SEATS = ['red', 'green', 'yellow', 'blue'] as const;
export type Seat = (typeof SEATS)[number];

export const TRACK_SQUARES = 52;
export const START_SQUARE: Readonly<Record<Seat, number>> = { red: 0, green: 13, yellow: 26, blue: 39 };
export const PARTNER: Readonly<Record<Seat, Seat>> = { red: 'yellow', green: 'blue', yellow: 'red', blue: 'green' };

// A place is counted from the pawn's own start square.
export const YARD = -1;
export const START = 0;
export const GARDEN_PATH = 51;
export const HOUSE = 56;

export const PAWNS_PER_COLOUR = 4;
export const SIX = 6;

/** Each colour's places. A pawn keeps its index all game, and a colour that does not play has none. */
export type Pawns = Readonly<Record<Seat, readonly number[]>>;

export function bySeat<Value>(valueFor: (seat: Seat) => Value): Record<Seat, Value> {
  return { red: valueFor('red'), green: valueFor('green'), yellow: valueFor('yellow'), blue: valueFor('blue') };
}

export function isOnTrack(place: number): boolean {
  return place >= START && place < GARDEN_PATH;
}

/** On the track or the garden path. */
export function isOnBoard(place: number): boolean {
  return place >= START && place < HOUSE;
}

/** The track square of a place on the track. */
export function squareOf(colour: Seat, place: number): number {
  return (START_SQUARE[colour] + place) % TRACK_SQUARES;
}

export function countAt(places: readonly number[], place: number): number {
  let count = 0;
  for (const other of places) {
    if (other === place) {
      count += 1;
    }
  }
  return count;
}
