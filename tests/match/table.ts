import { vi } from 'vitest';
import { blockCustoms } from '../../src/match/blockCustoms.ts';
import { BLANK_MARGIN, openMatch } from '../../src/match/match.ts';
import { Session } from '../../src/match/session.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';

export function fakeStorage() {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

/** A session with no scene, under fake timers, that has done all it does by itself. */
export async function sit(record, { game = foldalatti, customs = blockCustoms, margin, ...options } = {}) {
  const match = openMatch(game, record, { ...BLANK_MARGIN, ...margin }).value;
  const session = new Session(match, customs, { role: 'game', ...options });
  session.begin();
  await vi.runAllTimersAsync();
  return session;
}

export async function play(session, moves) {
  for (const move of moves.split(' ')) {
    session.play(move);
    await vi.runAllTimersAsync();
  }
}

export const movesOf = (session) => session.store.getState().record.moves.join(' ');
