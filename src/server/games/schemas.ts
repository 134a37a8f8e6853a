import * as v from 'valibot';
import { type Action, MOST_PEEKS, REACTIONS, SEAT_ACTIONS, type Visit } from '../../online/protocol.ts';
import { TOKEN } from '../../online/tokens.ts';
import { LONGEST_NAME, MOST_MOVES } from '../../rules/record/record.ts';
import { lettersOf } from '../../words/isolate.ts';

/** Control characters, and the marks that would turn the text around a name back to front. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

export function cleanName(name: string): string {
  const cut = [...name.replace(UNPRINTABLE, ' ').trim()].slice(0, LONGEST_NAME).join('').trim();
  return lettersOf(cut) ? cut : '';
}

const token = v.pipe(v.string(), v.regex(new RegExp(`^${TOKEN}$`)));
const word = v.pipe(v.string(), v.maxLength(64));
const name = v.pipe(v.string(), v.transform(cleanName));
export const moveCountSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_MOVES));

export const handshakeSchema = v.object({ protocol: v.number() });

export const visitSchema: v.GenericSchema<Visit> = v.object({
  game: token,
  key: token,
  have: v.optional(moveCountSchema),
  ticket: v.optional(token),
  nudgeable: v.optional(v.boolean()),
  asks: v.optional(v.boolean()),
  keepsRecord: v.optional(v.boolean()),
});

export const peekSchema = v.pipe(v.array(visitSchema), v.maxLength(MOST_PEEKS));

/** `readRecord` checks the record, and says what is wrong with it. */
export const creationSchema = v.object({
  record: v.unknown(),
  key: token,
  seats: v.pipe(v.array(word), v.maxLength(16)),
});

export type UncheckedCreation = v.InferOutput<typeof creationSchema>;

export const actionSchema: v.GenericSchema<Action> = v.variant('type', [
  v.object({
    type: v.literal('move'),
    seat: word,
    move: word,
    after: moveCountSchema,
    id: v.pipe(v.string(), v.regex(/^[\w-]{1,36}$/)),
  }),
  v.object({
    type: v.literal('sit'),
    seat: v.optional(word),
    name: v.optional(name),
  }),
  v.object({ type: v.literal('name'), seat: word, name, draft: v.optional(v.boolean()) }),
  v.object({ type: v.literal('offer'), seat: word, ticket: token }),
  v.object({ type: v.literal('redeem'), ticket: token }),
  v.object({ type: v.picklist(SEAT_ACTIONS), seat: word }),
  v.object({ type: v.literal('resign'), seat: word, leaves: v.optional(v.boolean()) }),
  v.object({ type: v.literal('answer'), request: v.number(), yes: v.boolean() }),
  v.object({ type: v.literal('rematch') }),
  v.object({ type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
]);
