import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { BACKED_UP, MOST_BACKUP_BYTES, makeBackup, restoreBackup } from '../../src/device/backup.ts';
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
const chosen = (state) => JSON.stringify({ version: 1, state, chosen: Object.keys(state) });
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
  expect([restoreBackup(file).value.added, restoreBackup(file).value.added]).toEqual([2, 0]);
  expect(stored()).toEqual(OLD_DEVICE);
});

test('restoring joins progress, and overwrites no save and no choice', () => {
  const file = backupOf(OLD_DEVICE);
  const stored = fillStorage({
    'game.a': 'played on',
    lessons: stateOf({ reached: { two: 4 }, done: ['ludo', 'intro'] }),
    settings: chosen({ speed: 1 }),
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

const deep = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const fileOf = (stored) => Buffer.from(JSON.stringify({ foldalattiBackup: 1, stored }));

test.each([
  ['progress', fileOf({ 'game.a': 'x', lessons: `{"version":1,"state":{"done":${deep(20_000)}}}` }), 'tooDeep'],
  ['a save', fileOf({ 'game.a': `{"format":1,"options":{"mode":${deep(1000)}}}` }), 'tooDeep'],
  ['the file itself', Buffer.from(`{"foldalattiBackup":1,"stored":{},"more":${deep(20_000)}}`), 'tooDeep'],
  ['its size', Buffer.alloc(MOST_BACKUP_BYTES + 1, ' '), 'tooLarge'],
])('a backup that is past a limit in %s is refused, and changes nothing', (_, file, why) => {
  const before = { lessons: stateOf({ done: ['intro'] }) };
  const stored = fillStorage(before);
  expect([restoreBackup(file).error, stored()]).toEqual([why, before]);
});

test('a backup at the limit of nesting is restored, and brackets in a name are no nesting', () => {
  const nested = `${'{"a":'.repeat(998)}1${'}'.repeat(998)}`;
  const text = `{"version":1,"state":{"done":["${'['.repeat(2000)}"],"reached":${nested}}}`;
  fillStorage({ lessons: text });
  expect(restoreBackup(fileOf({ lessons: text })).ok).toBe(true);
});

/** What is stored, and what is told, once the second storage has been restored into the first. */
function restoredInto(own, other) {
  const stored = fillStorage(own);
  const { taken, kept } = restoreBackup(fileOf(other)).value;
  const states = Object.entries(stored()).map(([key, text]) => [key, JSON.parse(text).state]);
  return { ...Object.fromEntries(states), taken, kept };
}

test('no default that a released version wrote wins, on either side, and what differs from it does', () => {
  const { storage } = JSON.parse(readFileSync('tests/browser/stored/format1.json', 'utf8'));
  const keys = ['settings', 'blockChoices', 'ludoChoices'];
  const released = Object.fromEntries(keys.map((key) => [key, storage[`foldalatti.${key}`]]));
  const family = {
    settings: chosen({ language: 'hu', speed: 2, muted: false }),
    blockChoices: chosen({ mode: 'knockout', view: 'open', black: { level: 3 }, pegs: '12' }),
    ludoChoices: chosen({ ruleSet: 'own', own: { sixAgain: true }, green: { name: 'Papa' } }),
  };
  expect(restoredInto(released, family)).toMatchObject({
    settings: { language: 'hu', speed: 2, muted: true, quality: 'cheap' },
    blockChoices: { mode: 'encircle', view: 'open', black: { level: 3 }, pegs: '12' },
    ludoChoices: { ruleSet: 'quick', own: { sixAgain: true }, green: { name: 'Papa' } },
    kept: ['settings.muted', 'settings.quality', 'blockChoices.mode', 'ludoChoices.ruleSet'],
  });
  const untouched = Object.fromEntries(keys.map((key) => [key, chosen({})]));
  expect(restoredInto(untouched, released).taken).toEqual([
    'settings.quality',
    'settings.muted',
    'blockChoices.mode',
    'ludoChoices.ruleSet',
  ]);
});

test('a seat that was tapped here keeps its kind and gets its name, also while it is empty', () => {
  const own = { red: { level: 2 }, green: { name: 'Mama' }, yellow: null, emptied: { yellow: {} } };
  const other = { red: { name: 'Zoé' }, green: { name: 'Papa' }, yellow: { name: 'Ági' } };
  expect(restoredInto({ ludoChoices: chosen(own) }, { ludoChoices: chosen(other) })).toEqual({
    ludoChoices: { ...own, red: { level: 2, name: 'Zoé' }, emptied: { yellow: { name: 'Ági' } } },
    taken: ['ludoChoices.name'],
    kept: ['ludoChoices.red', 'ludoChoices.name', 'ludoChoices.yellow', 'ludoChoices.emptied'],
  });
});

test('the name for online games is taken, unless one has been given here', () => {
  const file = backupOf({ onlineName: 'Zoé' });
  let stored = fillStorage({ onlineName: '' });
  expect([restoreBackup(file).value.taken, stored()]).toEqual([['onlineName.name'], { onlineName: 'Zoé' }]);
  stored = fillStorage({ onlineName: 'Papa' });
  expect([restoreBackup(file).value.kept, stored()]).toEqual([['onlineName.name'], { onlineName: 'Papa' }]);
});

test('a backup’s changed preset does not come to stand in for rules that were made here', () => {
  const own = { ludoChoices: chosen({ own: { teams: true } }) };
  const { ludoChoices } = restoredInto(own, { ludoChoices: chosen({ draft: { sixAgain: true } }) });
  expect(ludoChoices).toEqual({ own: { teams: true } });
});

test('free play is taken or kept whole, and both sides’ latest drafts are kept', () => {
  const other = { freePlay: stateOf({ holes: { a1: 'r' }, moves: ['red:c3'] }), editor: chosen({ mode: 'majority' }) };
  const own = { freePlay: chosen({ moves: ['red:b2'] }), editor: chosen({ question: 'Why?' }) };
  expect(restoredInto(own, other)).toEqual({
    freePlay: { moves: ['red:b2'] },
    editor: { question: 'Why?' },
    drafts: { drafts: [{ mode: 'majority' }] },
    taken: ['drafts.all'],
    kept: ['freePlay.moves'],
  });
  const unused = { freePlay: stateOf({ holes: { a1: '' }, moves: [] }) };
  expect(restoredInto(unused, other).freePlay).toEqual({ holes: { a1: 'r' }, moves: ['red:c3'] });
});

test('among the progress, nothing empty wins, but a switch that was set here does', () => {
  const other = { practice: stateOf({ daily: 'Sat Jan 02 2027', hidden: true }) };
  const practiceAfter = (own) => restoredInto({ practice: own }, other).practice;
  expect(practiceAfter(stateOf({ daily: '', hidden: false }))).toEqual({ daily: 'Sat Jan 02 2027', hidden: true });
  expect(practiceAfter(chosen({ hidden: false })).hidden).toBe(false);
});

test('games with the same moves that were played on two devices both count', () => {
  const record = { game: 'ludo', moves: ['roll:1'] };
  const win = (save, playedIn) =>
    countResult({ record, seats: { red: {}, blue: {} }, winners: ['red'], save, playedIn }).red;
  fillStorage();
  win('a', 'a');
  const file = Buffer.from(makeBackup());
  fillStorage();
  win('b', 'b');
  restoreBackup(file);
  expect([win('b', 'b'), win('a', 'a'), win('link')]).toEqual([2, 2, 2]);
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
  expect([restoreBackup(file).value.added, stored()]).toEqual([0, entries]);
  stored = fillStorage();
  expect([restoreBackup(file).value.added, Object.keys(stored())]).toEqual([1, [running]]);
  expect(JSON.parse(stored()[running])).toMatchObject({ restored: true, summary: { ...summary, mine: [] } });
});
