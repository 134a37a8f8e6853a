import type { GameRecord } from '../rules/record/record.ts';
import type { GameSetup } from './update.ts';

/** The same game with no moves, started by the next seat. */
export function rematchOf({ resigned: _resigned, ...record }: GameRecord, setup: GameSetup): GameRecord {
  const seats = Object.keys(setup.seats);
  const first = record.first && seats[(seats.indexOf(record.first) + 1) % seats.length];
  return { ...record, ...(first && { first }), moves: [] };
}
