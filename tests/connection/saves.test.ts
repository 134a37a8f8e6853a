import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { rollDie } from '../../src/device/chance.ts';
import { createSaver, currentSave, deleteSave, findSave, listSaves, restoreSave } from '../../src/device/saves.ts';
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

test('two tabs that carry on one game keep both of theirs', async () => {
  const one = await start(NEW_GAME, { saver: createSaver() });
  await play(one, 'b2');
  const save = currentSave();
  const other = await start(save.game.value.record, { saver: createSaver(save) });
  await play(other, 'a1');
  await play(one, 'c3 c1');
  await play(other, 'a2');
  expect(savedMoves().sort()).toEqual(['b2 a1 a2', 'b2 c3 c1']);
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
