/** In clockwise playing order. */
export const SEATS = ['red', 'green', 'yellow', 'blue'] as const;
export type Seat = (typeof SEATS)[number];

export const PARTNER: Readonly<Record<Seat, Seat>> = { red: 'yellow', green: 'blue', yellow: 'red', blue: 'green' };

// A place is counted from the pawn's own start square.
export const YARD = -1;
export const START = 0;

/** A colour's full set. The option `pawns` leaves some in the box. */
export const MOST_PAWNS = 4;
export const SIX = 6;

/** Each colour's places. A pawn keeps its index all game, and a colour that does not play has none. */
export type Pawns = Readonly<Record<Seat, readonly number[]>>;

export function bySeat<Value>(valueFor: (seat: Seat) => Value): Record<Seat, Value> {
  return { red: valueFor('red'), green: valueFor('green'), yellow: valueFor('yellow'), blue: valueFor('blue') };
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
