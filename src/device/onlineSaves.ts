import * as v from 'valibot';
import type { Roster } from '../online/protocol.ts';
import type { Update } from '../referee/update.ts';
import { GAME_IDS } from '../rules/game.ts';
import { occupantSchema } from '../rules/record/record.ts';
import { ONLINE_SAVE } from './saves.ts';
import { parseStored, readStored, removeStored, storedKeys, writeStored } from './storage.ts';

const summarySchema = v.object({
  game: v.picklist(GAME_IDS),
  options: v.record(v.string(), v.unknown()),
  seats: v.record(v.string(), occupantSchema),
  mine: v.array(v.string()),
  toMove: v.nullable(v.string()),
  moveCount: v.number(),
  hasFreeSeat: v.boolean(),
});

/** Only the key cannot be had again from the server, so no other field may cost it. */
const storedSchema = v.object({
  key: v.string(),
  savedAt: v.fallback(v.number(), 0),
  /** How many moves this device has shown. */
  shown: v.fallback(v.optional(v.number()), undefined),
  summary: v.fallback(v.optional(summarySchema), undefined),
  /** The game is over, and is among the local saves. */
  kept: v.fallback(v.optional(v.boolean()), undefined),
});

export type Summary = v.InferOutput<typeof summarySchema>;
export type StoredGame = v.InferOutput<typeof storedSchema>;

export function readOnlineGame(game: string): StoredGame | null {
  return parseStored(storedSchema, readStored(ONLINE_SAVE + game));
}

/** Says whether it was stored. */
export function storeOnlineGame(game: string, change: Partial<StoredGame> & Pick<StoredGame, 'key'>): boolean {
  return writeStored(ONLINE_SAVE + game, JSON.stringify({ ...readOnlineGame(game), ...change, savedAt: Date.now() }));
}

export function forgetOnlineGame(game: string): void {
  removeStored(ONLINE_SAVE + game);
}

/** Newest first. */
export function listOnlineGames(): (StoredGame & { readonly id: string })[] {
  return storedKeys(ONLINE_SAVE)
    .flatMap((id) => {
      const stored = readOnlineGame(id);
      return stored ? [{ ...stored, id }] : [];
    })
    .sort((one, other) => other.savedAt - one.savedAt);
}

export function summaryOf(
  { setup, toMove, moveCount }: Pick<Update, 'setup' | 'toMove' | 'moveCount'>,
  { seats }: Roster,
): Summary {
  return {
    game: setup.game,
    options: { ...setup.options },
    seats: setup.seats,
    mine: seats.filter(({ mine }) => mine).map(({ seat }) => seat),
    toMove,
    moveCount,
    hasFreeSeat: seats.some(({ holder }) => holder === 'free'),
  };
}
