import * as v from 'valibot';
import type { Roster } from '../online/protocol.ts';
import { makeToken, TOKEN } from '../online/tokens.ts';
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
  /** Which moves of a hidden game it has shown. */
  shownMoves: v.fallback(v.optional(v.array(v.number())), undefined),
  /** The number of the latest news of the seats that it has told. */
  toldNews: v.fallback(v.optional(v.number()), undefined),
  /** Of a private link that has been opened here, and not yet used. */
  ticket: v.fallback(v.optional(v.string()), undefined),
  /** The invitation came from a backup, without its seat. */
  restored: v.fallback(v.optional(v.boolean()), undefined),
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

/** The games that are still running, each with only what its invitation would show anybody. */
export function invitationsForBackup(): [key: string, text: string][] {
  return listOnlineGames().flatMap(({ id, summary }) =>
    summary?.toMove ? [[ONLINE_SAVE + id, JSON.stringify({ summary: { ...summary, mine: [] } })]] : [],
  );
}

/** Lists a backup's game here, under a new key that holds no seat. Null if it is damaged, or is here already. */
export function restoreInvitation(key: string, text: string): boolean | null {
  const [, game] = new RegExp(`^${ONLINE_SAVE.replace('.', '\\.')}(${TOKEN})$`).exec(key) ?? [];
  const summary = parseStored(v.object({ summary: summarySchema }), text)?.summary;
  return game && summary && !readOnlineGame(game)
    ? storeOnlineGame(game, { key: makeToken(), summary: { ...summary, mine: [] }, restored: true })
    : null;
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
