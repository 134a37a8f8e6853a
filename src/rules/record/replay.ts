import type { Game, GameTypes, Step } from '../game.ts';
import { failure, type Result, success } from '../result.ts';
import { type Problem, quote, shorten } from './problem.ts';
import type { GameRecord } from './record.ts';

export interface Replayed<Types extends GameTypes> {
  readonly options: Types['options'];
  /** The position before each move, and then the final one. */
  readonly states: readonly Types['state'][];
  readonly state: Types['state'];
}

function readFirst<Seat extends string>(seats: readonly Seat[], first: string | undefined): Result<Seat, Problem> {
  const [onlySeat] = seats;
  if (onlySeat !== undefined && seats.length === 1) {
    return first === undefined ? success(onlySeat) : failure({ code: 'needlessFirst' });
  }
  if (first === undefined) {
    return failure({ code: 'missingField', field: 'first' });
  }
  const seat = seats.find((candidate) => candidate === first);
  return seat ? success(seat) : failure({ code: 'badFirst', value: quote(first), seats: seats.join(', ') });
}

/** What the record's `resigned` does to its last position. A value that cannot apply is another program's field. */
export function resignationIn<Types extends GameTypes>(
  game: Game<Types>,
  options: Types['options'],
  state: Types['state'],
  { resigned }: GameRecord,
): Step<Types> | null {
  const seat = game.seats(options).find((candidate) => candidate === resigned);
  return (seat && game.resign?.(state, seat)) || null;
}

/** Plays a record through its game's rules and keeps only the end. `visit` sees every position on the way. */
export function playThrough<Types extends GameTypes>(
  game: Game<Types>,
  record: GameRecord,
  visit?: (state: Types['state']) => void,
): Result<Omit<Replayed<Types>, 'states'>, Problem> {
  const options = game.readOptions(record.options);
  if (!options.ok) {
    return options;
  }
  const first = readFirst(game.seats(options.value), record.first);
  if (!first.ok) {
    return first;
  }
  let state = game.start(options.value, first.value);
  let number = 0;
  visit?.(state);
  for (const move of record.moves) {
    number += 1;
    const played = game.play(state, move);
    if (!played.ok) {
      return failure({
        code: 'illegalMove',
        game: game.id,
        number,
        move: shorten(move),
        rule: played.detail ?? played.error,
      });
    }
    state = played.value.state;
    visit?.(state);
  }
  return success({ options: options.value, state: resignationIn(game, options.value, state, record)?.state ?? state });
}

/** Plays a record through its game's rules and keeps every position. */
export function replay<Types extends GameTypes>(
  game: Game<Types>,
  record: GameRecord,
): Result<Replayed<Types>, Problem> {
  const states: Types['state'][] = [];
  const played = playThrough(game, record, (state) => states.push(state));
  // Resigning changes the last position, and adds none.
  return played.ok ? success({ ...played.value, states: states.with(-1, played.value.state) }) : played;
}
