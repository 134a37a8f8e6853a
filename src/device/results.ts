import * as v from 'valibot';
import type { GameRecord, Occupant } from '../rules/record/record.ts';
import { parseStored, readStored, writeStored } from './storage.ts';

const KEY = 'results';
const MOST_KEPT = 500;

const finishedGame = v.object({
  /** The game and its players, whatever their colours were. */
  table: v.string(),
  /** Either tells that a game was counted before: a reload keeps both, and an undo only the save. */
  save: v.nullable(v.string()),
  moves: v.number(),
  winners: v.array(v.string()),
});
const stored = v.object({ version: v.literal(1), state: v.array(finishedGame) });

export interface FinishedGame {
  readonly record: GameRecord;
  readonly seats: Readonly<Record<string, Occupant>>;
  readonly winners: readonly string[];
  readonly save: string | null;
}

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

/** Notes a result, once however often it is told. Gives how many games each seat's player has won against these same players. */
export function countResult({ record, seats, winners, save }: FinishedGame): Record<string, number> {
  const players = playersOf(seats);
  const table = [record.game, ...[...players.values()].sort()].join();
  const moves = hashOf([record.first, record.resigned, ...record.moves].join());
  const earlier = (parseStored(stored, readStored(KEY))?.state ?? []).filter(
    (game) => game.table !== table || (game.moves !== moves && (save === null || game.save !== save)),
  );
  const games = [...earlier, { table, save, moves, winners: winners.flatMap((seat) => players.get(seat) ?? []) }];
  writeStored(KEY, JSON.stringify({ version: 1, state: games.slice(-MOST_KEPT) }));
  // A restored backup may bring the same game again, under another device's save.
  const winsOf = (player: string): number =>
    new Set(games.filter((game) => game.table === table && game.winners.includes(player)).map((game) => game.moves))
      .size;
  return Object.fromEntries([...players].map(([seat, player]) => [seat, winsOf(player)]));
}
