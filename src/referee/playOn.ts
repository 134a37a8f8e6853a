import type { GameRecord, Occupant } from '../rules/record/record.ts';
import { hasComputer } from './match.ts';
import type { GameSetup } from './update.ts';

/** For a game that had no computer: neither the weakest, nor one that cannot be beaten. */
const USUAL_LEVEL = 2;

/**
 * A new game against the computer from a move of another one, with nothing hidden. Who played a computer keeps their
 * seat. Otherwise the person takes the seat that is to move, and computers take the rest.
 */
export function playOnFrom(record: GameRecord, setup: GameSetup, moveCount: number, toMove: string): GameRecord {
  const { format, game, options, first } = record;
  const occupants = Object.entries(setup.seats);
  const keepsSeats = hasComputer(record) && occupants.some(([, { level }]) => level === undefined);
  const seated = occupants.map(([seat, { name }]): [string, Occupant] => [
    seat,
    seat === toMove ? { ...(name && { name }) } : { level: USUAL_LEVEL },
  ]);
  return {
    format,
    game,
    options,
    ...(first && { first }),
    ...(record.view && { view: 'open' }),
    seats: keepsSeats ? setup.seats : Object.fromEntries(seated),
    moves: record.moves.slice(0, moveCount),
  };
}
