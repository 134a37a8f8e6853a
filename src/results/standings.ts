import type { GameSetup } from '../referee/update.ts';
import type { Game, GameTypes } from '../rules/game.ts';
import type { GameRecord, Occupant } from '../rules/record/record.ts';
import { replay } from '../rules/record/replay.ts';

/** The figures that a result card can show. Each has its heading in `page.result`. */
type Figure =
  | 'moves'
  | 'par'
  | 'looks'
  | 'opposingOut'
  | 'ownOut'
  | 'inHand'
  | 'lost'
  | 'top'
  | 'under'
  | 'total'
  | 'captives'
  | 'rounds'
  | 'home'
  | 'captures'
  | 'sixes';

/** One seat's line of a result. Seats that drew, or won together, share a place. */
export interface ResultRow<Seat extends string = string> {
  readonly seat: Seat;
  readonly place: number;
  readonly won: boolean;
  /** `need` is how many a win takes, where the count would say little without it. */
  readonly figures: readonly (readonly [figure: Figure, count: number, need?: number])[];
}

/** Whoever resigned comes last and has not won, however the computer did that took over. Partners keep their shared place. */
export function withResignedLast<Seat extends string>(
  rows: readonly ResultRow<Seat>[],
  resigned: readonly string[],
): readonly ResultRow<Seat>[] {
  const hasResigned = ({ seat }: ResultRow): boolean => resigned.includes(seat);
  const sharesPlaces = new Set(rows.map(({ place }) => place)).size < rows.length;
  return [...rows.filter((row) => !hasResigned(row)), ...rows.filter(hasResigned)].map((row, index) => ({
    ...row,
    place: sharesPlaces ? row.place : index + 1,
    won: row.won && !hasResigned(row),
  }));
}

/** What follows if a seat resigns: a game of two sides ends, for a `partner` too, and any other goes on. */
export function outcomeOfResigning(
  { seats, options }: Pick<GameSetup, 'seats' | 'options'>,
  seat: string,
): { readonly ends: boolean; readonly partner: string | null } {
  const order = Object.keys(seats);
  const partner =
    'teams' in options && options.teams ? (order[(order.indexOf(seat) + 2) % order.length] ?? null) : null;
  return { ends: order.length === 2 || partner !== null, partner };
}

/** Everything that happened in a game. */
export function eventsOf<Types extends GameTypes>(rules: Game<Types>, record: GameRecord): Types['event'][] {
  const replayed = replay(rules, record);
  const states = replayed.ok ? replayed.value.states : [];
  return record.moves.flatMap((move, index) => {
    const state = states[index];
    const played = state && rules.play(state, move);
    return played?.ok ? played.value.events : [];
  });
}

type Seats = Readonly<Record<string, Occupant>>;

/** The same seats with each beaten computer a level up. Null unless a person won and some computer has a level to go. */
export function seatsForNextLevel(seats: Seats, winners: readonly string[], topLevel: number): Seats | null {
  const raised = Object.entries(seats).flatMap(([seat, { level, ...rest }]) =>
    level !== undefined && level < topLevel && !winners.includes(seat) ? [[seat, { ...rest, level: level + 1 }]] : [],
  );
  const personWon = winners.some((seat) => seats[seat]?.level === undefined);
  return personWon && raised.length > 0 ? { ...seats, ...Object.fromEntries(raised) } : null;
}
