import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { BACKED_UP, makeBackup, restoreBackup } from '../../src/device/backup.ts';
import { countResult } from '../../src/device/results.ts';

/** Node has no browser storage. This one holds so many characters. */
function fillStorage(entries = {}, room = Number.POSITIVE_INFINITY) {
  const items = new Map(Object.entries(entries).map(([key, text]) => [`foldalatti.${key}`, text]));
  vi.stubGlobal('localStorage', {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if ([...items.values(), text].join('').length > room) {
        throw new Error('QuotaExceededError');
      }
      items.set(key, text);
    },
  });
  return () => Object.fromEntries([...items].map(([key, text]) => [key.replace('foldalatti.', ''), text]));
}
afterEach(() => vi.unstubAllGlobals());

const stateOf = (state) => JSON.stringify({ version: 1, state });
function backupOf(entries) {
  fillStorage(entries);
  return Buffer.from(makeBackup());
}

const OLD_DEVICE = {
  'game.a': '{"format":1,"moves":["Zoé"]}',
  'game.cut': '{"format":1,"ga',
  lessons: stateOf({ reached: { one: 3, two: 1 }, done: ['intro'] }),
  settings: stateOf({ language: 'hu', speed: 2 }),
};

test('a backup brings everything to an empty browser, once, and holds nothing else', () => {
  const file = backupOf({ ...OLD_DEVICE, current: 'a', seatKeys: 'secret' });
  expect(String(file)).not.toContain('secret');
  const stored = fillStorage();
  expect([restoreBackup(file).value, restoreBackup(file).value]).toEqual([2, 0]);
  expect(stored()).toEqual(OLD_DEVICE);
});

test('restoring joins progress, and overwrites no save and no choice', () => {
  const file = backupOf(OLD_DEVICE);
  const stored = fillStorage({
    'game.a': 'played on',
    lessons: stateOf({ reached: { two: 4 }, done: ['ludo', 'intro'] }),
    settings: stateOf({ speed: 1 }),
  });
  restoreBackup(Buffer.from(`\uFEFF${file}`, 'utf16le'));
  expect(Object.values(stored())).toEqual(expect.arrayContaining(['played on', OLD_DEVICE['game.a']]));
  expect(JSON.parse(stored().lessons).state).toEqual({ reached: { one: 3, two: 4 }, done: ['ludo', 'intro'] });
  expect(JSON.parse(stored().settings).state).toEqual({ language: 'hu', speed: 1 });
});

test('the running score travels, and a game that both devices know counts once', () => {
  const win = (save, move) =>
    countResult({ record: { game: 'ludo', moves: [move] }, seats: { red: {}, blue: {} }, winners: ['red'], save }).red;
  fillStorage();
  win('a', 'roll:1');
  win('b', 'roll:2');
  const file = Buffer.from(makeBackup());
  fillStorage();
  win('c', 'roll:2');
  restoreBackup(file);
  expect(win('d', 'roll:3')).toBe(3);
});

test.each([
  ['{"format":1,"game":"ludo","moves":[]}', 'notBackup'],
  ['{"foldalattiBackup":1,"stored":{"game.a":"x","game.b":7}}', 'notBackup'],
  ['{"foldalattiBackup":1,"stored":{"game.a":"x"', 'notBackup'],
  ['', 'notBackup'],
  ['{"foldalattiBackup":2}', 'newer'],
])('the file %j is refused, and changes nothing', (text, why) => {
  const stored = fillStorage({ 'game.z': 'mine' });
  expect([restoreBackup(Buffer.from(text)).error, stored()]).toEqual([why, { 'game.z': 'mine' }]);
});

test('a full storage is reported', () => {
  const file = backupOf(OLD_DEVICE);
  fillStorage({}, 130);
  expect(restoreBackup(file).error).toBe('full');
});

test('whatever the page remembers is backed up, or is left out on purpose', () => {
  const LEFT_OUT = [];
  const sources = readdirSync('src', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const keys = sources.flatMap((file) =>
    [...readFileSync(`src/${file}`, 'utf8').matchAll(/remembered(?:<.*>)?\(\s*'(\w+)'/g)].map(([, key]) => key),
  );
  expect(keys).toContain('lessons');
  expect(keys.filter((key) => !(key in BACKED_UP) && !LEFT_OUT.includes(key))).toEqual([]);
});

test('of a running online game it keeps the invitation alone, and restoring never touches a seat that is here', () => {
  const [running, over] = ['R', 'O'].map((letter) => `online.${letter.repeat(22)}`);
  const summary = {
    game: 'ludo',
    options: {},
    seats: {},
    mine: ['red'],
    toMove: 'red',
    moveCount: 3,
    hasFreeSeat: false,
  };
  const entries = {
    [running]: JSON.stringify({ key: 'secret key', ticket: 'secret ticket', summary }),
    [over]: JSON.stringify({ key: 'secret', kept: true, summary: { ...summary, toMove: null } }),
  };
  const file = backupOf(entries);
  expect(String(file)).not.toContain('secret');
  let stored = fillStorage(entries);
  expect([restoreBackup(file).value, stored()]).toEqual([0, entries]);
  stored = fillStorage();
  expect([restoreBackup(file).value, Object.keys(stored())]).toEqual([1, [running]]);
  expect(JSON.parse(stored()[running])).toMatchObject({ restored: true, summary: { ...summary, mine: [] } });
});
