import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { rollDie } from '../../src/device/chance.ts';
import {
  createSaver,
  currentSave,
  deleteSave,
  findSave,
  isCopy,
  listSaves,
  restoreSave,
} from '../../src/device/saves.ts';
import { updateList } from '../../src/ui/screens/saves/saveList.ts';
import { fakeStorage, movesOf, play, start } from '../presenter/table.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';

const NEW_GAME = blockRecord({ mode: 'capture' });
const savedMoves = () => listSaves().map(({ game }) => game.value?.record.moves.join(' '));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('localStorage', fakeStorage());
  vi.stubGlobal('gameStorage', fakeStorage());
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a move is saved before it is shown', async () => {
  const game = await start(NEW_GAME, { saver: createSaver() });
  game.presenter.play('b2');
  expect(currentSave().game.value.record.moves).toEqual(['b2']);
});

/** Two tabs on one save. `tell` is the browser's event, which a sleeping tab may not get. */
async function twoTabs(record, options = {}) {
  const listeners = new Set();
  vi.stubGlobal('addEventListener', (_, listener) => listeners.add(listener));
  vi.stubGlobal('removeEventListener', (_, listener) => listeners.delete(listener));
  const one = await start(record, { saver: createSaver(), ...options });
  const save = currentSave();
  const other = await start(save.game.value.record, { saver: createSaver(save), ...options });
  return { one, other, listeners, tell: () => listeners.forEach((listener) => void listener()) };
}

test('a tab acts out the moves of another, follows its undo, and plays on in the same save', async () => {
  const { one, other, tell, listeners } = await twoTabs(NEW_GAME);
  await play(other, 'b2 a1');
  tell();
  await vi.runAllTimersAsync();
  expect(one.state().shown.move.text).toBe('a1');
  await other.connection.send({ type: 'undo' });
  tell();
  await vi.runAllTimersAsync();
  expect([one.state().moveCount, one.state().may.redo]).toEqual([1, true]);
  await play(one, 'c3');
  tell();
  expect([await movesOf(other), savedMoves()]).toEqual(['b2 c3', ['b2 c3']]);
  one.connection.close();
  expect(listeners.size).toBe(1);
});

test('a tab that has not heard of a roll does not roll that turn again', async () => {
  const record = { format: 1, game: 'ludo', options: { players: ['red', 'blue'] }, first: 'red', moves: [] };
  const dice = vi.fn(() => 3);
  const { one, other } = await twoTabs(record, { rollDie: dice });
  await play(other, 'roll');
  const [rolled] = savedMoves();
  await play(one, 'roll');
  expect([await movesOf(one), savedMoves(), dice.mock.calls.length]).toEqual([rolled, [rolled], 1]);
});

test('the tab that moved makes the computer’s reply, and another does once that one has closed', async () => {
  const choose = vi.fn(async ({ moves }) => (moves.length === 1 ? 'a1' : 'a2'));
  const thinker = { prepare: async () => {}, choose };
  const { one, other, tell } = await twoTabs({ ...NEW_GAME, seats: { black: { level: 1 } } }, { thinker });
  one.presenter.play('b2');
  tell();
  await vi.advanceTimersByTimeAsync(1500);
  tell();
  await vi.runAllTimersAsync();
  expect([await movesOf(other), choose.mock.calls.length]).toEqual(['b2 a1', 1]);
  one.presenter.play('c3');
  one.connection.close();
  tell();
  await vi.runAllTimersAsync();
  expect(savedMoves()).toEqual(['b2 a1 c3 a2']);
});

test.each([
  ['a computer’s roll', { red: { level: 1 } }, [], 'roll:3'],
  ['a forced pass', {}, ['roll:3'], 'pass'],
])('a tab that follows out of sight makes %s only once it is seen', async (_, seats, made, next) => {
  const options = { players: ['red', 'blue'] };
  const record = { format: 1, game: 'ludo', options, first: 'blue', seats, moves: [] };
  const { one, other, tell } = await twoTabs(record, { rollDie: () => 3 });
  const moves = ['roll:3', 'pass', ...made];
  one.presenter.pause();
  for (const [after, move] of moves.entries()) {
    await one.connection.send({ type: 'move', seat: after < 2 ? 'blue' : 'red', move: move.split(':')[0], after });
  }
  vi.stubGlobal('document', { hidden: true });
  onTestFinished(() => vi.stubGlobal('document', undefined));
  tell();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([other.state().moveCount, savedMoves()]).toEqual([moves.length, [moves.join(' ')]]);
  document.hidden = false;
  await vi.advanceTimersByTimeAsync(3000);
  expect(savedMoves()[0]).toContain([...moves, next].join(' '));
});

test('moves that could not be saved give way to no other tab’s, but go on in a copy, and the page is told', async () => {
  const { one, other, tell } = await twoTabs(NEW_GAME);
  vi.spyOn(localStorage, 'setItem').mockImplementationOnce(() => {
    throw new Error('full');
  });
  await play(one, 'c3');
  await play(other, 'a1');
  tell();
  await play(one, 'c1');
  await play(other, 'a2');
  expect(
    listSaves()
      .map((save) => `${save.game.value.record.moves} ${isCopy(save)}`)
      .sort(),
  ).toEqual(['a1,a2 false', 'c3,c1 true']);
  expect([one.state().status.copies, other.state().status.copies]).toEqual([1, undefined]);
});

test('with storage full the game goes on, says so, and is saved again once there is room', async () => {
  const game = await start(NEW_GAME, { saver: createSaver() });
  vi.spyOn(localStorage, 'setItem').mockImplementationOnce(() => {
    throw new Error('full');
  });
  await play(game, 'b2');
  expect([await movesOf(game), game.state().status.unsaved]).toEqual(['b2', true]);
  await play(game, 'a1');
  expect([savedMoves(), game.state().status.unsaved]).toEqual([['b2 a1'], false]);
});

test('a game that could not be saved is not safe to close, until room is made', async () => {
  const game = await start(NEW_GAME, { saver: createSaver() });
  const full = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new Error('full');
  });
  await play(game, 'b2');
  expect(game.connection.keepSafe()).toBe(false);
  full.mockRestore();
  expect([game.connection.keepSafe(), savedMoves(), game.state().status.unsaved]).toEqual([true, ['b2'], false]);
});

test('a save is found by its game, however the fields are ordered, and not by an earlier position', async () => {
  await play(await start(blockRecord({ mode: 'capture', turnLimit: 90 }), { saver: createSaver() }), 'b2');
  const { moves, ...rest } = blockRecord({ turnLimit: 90, mode: 'capture' }, 'b2');
  expect(findSave({ moves, ...rest })).toEqual(currentSave());
  expect(findSave({ ...rest, moves: [] })).toBeUndefined();
});

test('a deleted save keeps its row in an open list, and comes back whole', async () => {
  const one = await start(blockRecord({ mode: 'capture' }, 'a1'), { saver: createSaver() });
  await start(blockRecord({ mode: 'capture' }, 'c3'), { saver: createSaver() });
  const opened = updateList([], listSaves());
  const gone = currentSave();
  deleteSave(gone.id);
  await play(one, 'b1');
  const rows = updateList(opened, listSaves());
  expect(rows.map(({ save }) => save.id)).toEqual(opened.map(({ save }) => save.id));
  expect(rows.map(({ save, deleted }) => `${save.game.value.record.moves} ${deleted}`).sort()).toEqual([
    'a1,b1 false',
    'c3 true',
  ]);
  restoreSave(gone);
  expect(listSaves()).toContainEqual(gone);
});

test('a damaged save is listed last, with its text as it was', async () => {
  localStorage.setItem('foldalatti.game.cut', '{"format":1,"ga');
  await start(NEW_GAME, { saver: createSaver() });
  expect(listSaves()).toMatchObject([{ game: { ok: true } }, { text: '{"format":1,"ga', game: { ok: false } }]);
});

test('a save of format 1 opens whole', () => {
  const text =
    '{"format":1,"game":"ludo","options":{},"first":"red","seats":{"red":{"name":"Zoé"},"blue":{"level":2}},"moves":["roll:6"],"margin":{"undone":["enter","roll:2"],"spareRolls":["roll:2"],"dealt":0,"holding":false,"seed":7},"over":false,"savedAt":1798000000000}';
  localStorage.setItem('foldalatti.game.old', text);
  const { record, ...beside } = listSaves()[0].game.value;
  expect({ ...record, ...beside }).toEqual(JSON.parse(text));
});

test('every face of a die comes from as many bytes', () => {
  let byte = 0;
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(byte++ % 256));
  const rolls = Array.from({ length: 504 }, rollDie);
  expect([1, 2, 3, 4, 5, 6].map((face) => rolls.filter((roll) => roll === face).length)).toEqual(Array(6).fill(84));
});
