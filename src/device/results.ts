import * as v from 'valibot';
import type { GameRecord, Occupant } from '../rules/record/record.ts';
import { parseStored, readLatest, storeOrHold } from './storage.ts';

const KEY = 'results';
const MOST_KEPT = 500;

const finishedGame = v.object({
  /** The game and its players, whatever their colours were. */
  table: v.string(),
  /** A game keeps its save through a reload or an undo, and only its moves when it travels by link. */
  save: v.nullable(v.string()),
  moves: v.number(),
  /** It tells two games with the same moves apart. */
  playedIn: v.optional(v.string()),
  winners: v.array(v.string()),
});
const stored = v.object({ version: v.literal(1), state: v.array(finishedGame) });

export interface FinishedGame {
  readonly record: GameRecord;
  readonly seats: Readonly<Record<string, Occupant>>;
  readonly winners: readonly string[];
  readonly save: string | null;
  /** The save or the online game in which it was played. A game that came to this device finished has none. */
  readonly playedIn?: string;
}

type Counted = v.InferOutput<typeof finishedGame>;

/** A player goes by name, or by colour without one. Two who share a name are told apart by colour too. */
function playersOf(seats: FinishedGame['seats']): Map<string, string> {
  const names = Object.entries(seats).map(([seat, { name, level = 0 }]) => ({
    seat,
    name: JSON.stringify([name?.trim().toLowerCase() || seat, level]),
  }));
  const isShared = (name: string): boolean => names.filter((other) => other.name === name).length > 1;
  return new Map(names.map(({ seat, name }) => [seat, isShared(name) ? name + seat : name]));
}

function hashOf(text: string): number {
  return [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);
}

function idsOf({ save, playedIn }: Counted): string[] {
  return [save, playedIn].flatMap((id) => id ?? []);
}

/** A finished game that arrives with the moves of a known one is that game. One that is played here is always new. */
function withResult(earlier: readonly Counted[], game: Counted): Counted[] {
  const atTable = earlier.filter(({ table }) => table === game.table);
  const repeats = atTable.filter(({ moves }) => moves === game.moves);
  const same =
    atTable.find((other) => idsOf(other).some((id) => idsOf(game).includes(id))) ??
    (game.playedIn ? undefined : repeats[0]);
  // An earlier game that does not say where it was played would pass for a copy of its repeat.
  const unplaced = same ? [] : repeats.filter(({ playedIn }) => !playedIn);
  const others = earlier
    .filter((other) => other !== same)
    .map((other) => (unplaced.includes(other) ? { ...other, playedIn: unplaced[0]?.save ?? KEY } : other));
  return [...others, { ...game, playedIn: same?.playedIn ?? game.playedIn }];
}

/** A restored backup may bring a game again, under the same save or as one that another device was sent. */
function countOf(games: readonly Counted[]): number {
  const played = games.filter(({ playedIn }) => playedIn);
  const idOf = ({ playedIn, moves }: Counted): unknown =>
    playedIn ?? played.find((game) => game.moves === moves)?.playedIn ?? moves;
  return new Set(games.map(idOf)).size;
}

/** Notes a result, once however often it is told. Gives how many games each seat's player has won against these same players. */
export function countResult({ record, seats, winners, save, playedIn }: FinishedGame): Record<string, number> {
  const players = playersOf(seats);
  const table = [record.game, ...[...players.values()].sort()].join();
  const games = withResult(parseStored(stored, readLatest(KEY))?.state ?? [], {
    table,
    save,
    moves: hashOf([record.first, record.resigned, ...record.moves].join()),
    playedIn,
    winners: winners.flatMap((seat) => players.get(seat) ?? []),
  });
  storeOrHold(KEY, JSON.stringify({ version: 1, state: games.slice(-MOST_KEPT) }));
  const winsOf = (player: string): number =>
    countOf(games.filter((game) => game.table === table && game.winners.includes(player)));
  return Object.fromEntries([...players].map(([seat, player]) => [seat, winsOf(player)]));
}
