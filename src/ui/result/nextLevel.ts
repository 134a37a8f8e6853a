import type { Occupant } from '../../rules/record/record.ts';

type Seats = Readonly<Record<string, Occupant>>;

/** The same seats with each beaten computer a level up. Null unless a person won and some computer has a level to go. */
export function seatsForNextLevel(seats: Seats, winners: readonly string[], topLevel: number): Seats | null {
  const raised = Object.entries(seats).flatMap(([seat, { level, ...rest }]) =>
    level !== undefined && level < topLevel && !winners.includes(seat) ? [[seat, { ...rest, level: level + 1 }]] : [],
  );
  const personWon = winners.some((seat) => seats[seat]?.level === undefined);
  return personWon && raised.length > 0 ? { ...seats, ...Object.fromEntries(raised) } : null;
}
