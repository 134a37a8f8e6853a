import * as v from 'valibot';
import { type GameRecord, readRecord } from '../../rules/record/record.ts';

const seat = v.string();
/** Keys and tickets are here only as their hashes. */
const hash = v.string();

/** A request's short number. */
const request = v.number();

const createdSchema = v.object({
  type: v.literal('created'),
  record: v.custom<GameRecord>((record) => readRecord(record).ok),
  /** Fixes the computers' choices. */
  seed: v.number(),
  inviter: hash,
  /** The seats that are taken from the start. */
  keys: v.record(seat, hash),
});

const entrySchema = v.variant('type', [
  /** A computer's move has no id. */
  v.object({ type: v.literal('move'), move: v.string(), id: v.optional(v.string()) }),
  v.object({ type: v.literal('sat'), seat, key: hash, name: v.optional(v.string()) }),
  v.object({ type: v.literal('named'), seat, name: v.string() }),
  v.object({ type: v.literal('offered'), seat, ticket: hash }),
  v.object({ type: v.literal('redeemed'), seat, key: hash }),
  v.object({ type: v.picklist(['freed', 'handedOver', 'takenBack', 'reclaimed']), seat }),
  v.object({ type: v.literal('resigned'), seat, left: v.optional(v.boolean()) }),
  v.object({ type: v.picklist(['nudged', 'thinking']), seat }),
  v.object({ type: v.literal('asked'), seat, request, key: hash }),
  v.object({ type: v.literal('withdrawn'), seat, request }),
  /** `at` is in milliseconds since 1970. */
  v.object({ type: v.literal('refused'), seat, request, at: v.number() }),
  /** The holder's own yes. */
  v.object({ type: v.literal('given'), seat, request, key: hash }),
  /** Another player's yes. `seen` is how much of a hidden game the seat had been shown. */
  v.object({ type: v.literal('lent'), seat, request, key: hash, seen: v.nullable(v.number()) }),
  v.object({ type: v.literal('rematch'), seat, game: v.string() }),
]);

/** The first line of a game's log. */
export type Created = v.InferOutput<typeof createdSchema>;
/** Every later line: something that has happened. */
export type Entry = v.InferOutput<typeof entrySchema>;
export type SeatEntry = Exclude<Entry, { type: 'move' | 'rematch' }>;

export function parseCreated(text: string): Created {
  return v.parse(createdSchema, JSON.parse(text));
}

export function parseEntry(text: string): Entry {
  return v.parse(entrySchema, JSON.parse(text));
}
