/** The figures that a result card can show. Each has its heading in `page.result`. */
type Figure = 'pushes' | 'looks' | 'opposingOut' | 'ownOut' | 'captives' | 'rounds' | 'home' | 'captures' | 'sixes';

/** One seat's line of a result. Seats that drew, or won together, share a place. */
export interface Standing<Seat extends string = string> {
  readonly seat: Seat;
  readonly place: number;
  readonly won: boolean;
  readonly figures: readonly (readonly [Figure, number])[];
}
