import * as v from 'valibot';
import { GAME_IDS, type GameId } from '../game.ts';
import { failure, type Result, success } from '../result.ts';
import { type Problem, quote } from './problem.ts';

export const FORMAT = 1;
export const MOST_MOVES = 20_000;
export const MOST_BYTES = 1024 * 1024;
export const LONGEST_NAME = 24;

/** Who sits in a seat: a computer of that level (from 1, the weakest), or else a person. */
export interface Occupant {
  readonly name?: string;
  readonly level?: number;
}

export interface GameRecord {
  readonly format: typeof FORMAT;
  readonly game: GameId;
  readonly options: Readonly<Record<string, unknown>>;
  readonly first?: string;
  readonly view?: 'memory' | 'open';
  readonly seats?: Readonly<Record<string, Occupant>>;
  readonly moves: readonly string[];
  /** The seat that gave the game up after the last move. */
  readonly resigned?: string;
}

const plainObject = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

export const occupantSchema = v.object({
  name: v.optional(
    v.pipe(
      v.string(),
      v.transform((name) => [...name].slice(0, LONGEST_NAME).join('')),
    ),
  ),
  level: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(4))),
});

const fields = v.object({
  format: v.literal(FORMAT),
  game: v.picklist(GAME_IDS),
  options: v.optional(plainObject, {}),
  first: v.nullish(v.string()),
  view: v.optional(v.picklist(['memory', 'open'])),
  // Another program may use this name for something else; then every seat is a person's.
  seats: v.fallback(v.optional(v.record(v.string(), occupantSchema)), undefined),
  moves: v.custom<unknown[]>(Array.isArray),
  resigned: v.fallback(v.optional(v.string()), undefined),
});

function readMoves(moves: readonly unknown[]): Result<string[], Problem> {
  if (moves.length > MOST_MOVES) {
    return failure({ code: 'tooManyMoves', count: moves.length });
  }
  const clean: string[] = [];
  for (const move of moves) {
    if (typeof move !== 'string') {
      return failure({ code: 'moveNotText', number: clean.length + 1, value: quote(move) });
    }
    clean.push(move.trim().toLowerCase());
  }
  return success(clean);
}

/** Checks the form of parsed JSON. Whether its options and moves are legal is for `replay` to say. */
export function readRecord(json: unknown): Result<GameRecord, Problem> {
  if (!v.is(plainObject, json) || !('format' in json || 'game' in json || 'moves' in json)) {
    return failure({ code: 'notRecord' });
  }
  if (typeof json.format === 'number' && json.format > FORMAT) {
    return failure({ code: 'newerFormat', format: json.format });
  }
  const parsed = v.safeParse(fields, json, { abortEarly: true });
  if (!parsed.success) {
    const field = String(parsed.issues[0].path?.[0].key);
    const value = json[field];
    return failure(
      value === undefined ? { code: 'missingField', field } : { code: 'badField', field, value: quote(value) },
    );
  }
  const { format, game, options, first, view, seats, resigned } = parsed.output;
  const moves = readMoves(parsed.output.moves);
  if (!moves.ok) {
    return moves;
  }
  return success({
    format,
    game,
    options,
    ...(typeof first === 'string' && { first }),
    ...(view && { view }),
    ...(seats && { seats }),
    moves: moves.value,
    ...(resigned && { resigned }),
  });
}

export function parseRecord(text: string): Result<GameRecord, Problem> {
  if (text.trim() === '') {
    return failure({ code: 'empty' });
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return failure({ code: 'notJson' });
  }
  return readRecord(json);
}
