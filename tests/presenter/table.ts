import { vi } from 'vitest';
import { forcedMove } from '../../src/presenter/pacing.ts';
import { Presenter } from '../../src/presenter/presenter.ts';
import { connectLocally } from '../connection/connections.ts';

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

/** A game with no scene, under fake timers, that has done all it does by itself. */
export async function present(connection) {
  const presenter = new Presenter(connection, {
    paced: true,
    keepsTelling: true,
    autoMove: (update) => forcedMove(connection, update),
  });
  presenter.resume();
  await vi.runAllTimersAsync();
  return { connection, presenter, state: () => presenter.store.getState() };
}

export const start = (record, options) => present(connectLocally(record, options));

export async function play({ presenter }, moves) {
  for (const move of moves.split(' ')) {
    presenter.play(move);
    await vi.runAllTimersAsync();
  }
}

export async function movesOf({ connection }) {
  return (await connection.send({ type: 'record' })).record.moves.join(' ');
}
