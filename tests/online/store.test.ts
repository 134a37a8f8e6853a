import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GameLog } from '../../src/server/games/gameLog.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { Store } from '../../src/server/store/store.ts';
import { makeFolder } from './servers.ts';

async function openStore() {
  const folder = makeFolder();
  const database = await openSqlite(join(folder, 'games.sqlite'), vi.fn());
  const recovered = vi.fn();
  const store = new Store(async () => database, vi.fn(), { recovered, committed() {} });
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });
  await store.append({ game: 'one', number: 0, entry: 'created' });
  return { store, database, recovered };
}

test('many games’ rows share a transaction, and of two rows for one place only the first is acknowledged', async () => {
  const { store, database } = await openStore();
  const write = vi.spyOn(database, 'write');
  const rows = [
    { game: 'one', number: 1, entry: 'first' },
    { game: 'one', number: 1, entry: 'second' },
    { game: 'two', number: 0, entry: 'created' },
  ];
  expect(await Promise.all(rows.map((row) => store.append(row)))).toEqual([true, false, true]);
  expect(write.mock.calls[0][0].rows).toEqual([rows[0], rows[2]]);
  expect(await store.read('one', 1)).toEqual(['first']);
});

test('requests that wait behind a failed one are refused with it, and the next one finds the database back', async () => {
  const { store, database, recovered } = await openStore();
  const write = vi.spyOn(database, 'write').mockRejectedValue(new Error('no answer in time'));
  const apply = vi.fn();
  const log = new GameLog('one', { entries: 1 }, store, { apply, storageDown: vi.fn() });
  const commit = () => log.commit(() => ({ ok: true, entry: { type: 'move', move: 'b2' } }));
  expect(await Promise.all([commit(), commit(), commit()])).toEqual(Array(3).fill({ ok: false, why: 'storage' }));
  expect([write, apply, recovered].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
  write.mockRestore();
  expect(await commit()).toEqual({ ok: true });
  expect([apply, recovered].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});
