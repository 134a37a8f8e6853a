import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { blockPolicy } from '../../src/referee/blockPolicy.ts';
import { withCheckedExtras } from '../../src/referee/checkedExtras.ts';
import { asReceived } from '../../src/referee/deal.ts';
import { ludoPolicy } from '../../src/referee/ludoPolicy.ts';
import { connectLocally, refereeOf } from '../connection/connections.ts';
import { movesOf, play, present, start } from '../presenter/table.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const LUDO = { format: 1, game: 'ludo', options: {}, first: 'red', moves: [] };
const DEAL = `${OPENING} a1 a1 b1`.replaceAll(/\w+/g, 'red:$&');
const solitaire = (moves, view) => blockRecord({ mode: 'solitaire', goal: 'bbb......' }, moves, { view });
const received = (record) => asReceived(refereeOf(record).match, blockPolicy);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each(['roll:9', 'roll:3,4', 'enter'])('a spare roll of %s in a save is thrown anew', async (spare) => {
  const game = await start(LUDO, { extras: { spareRolls: [spare, 'roll:2'] }, rollDie: () => 4 });
  await play(game, 'roll roll');
  expect(await movesOf(game)).toBe('roll:4 pass roll:2 pass');
});

test('a save’s claims that its record does not bear out are dropped, and sound ones are kept', () => {
  const sound = (record, policy, extras) => withCheckedExtras(refereeOf(record, { extras }).match, policy).extras;
  const claims = { undone: ['roll:6', 'pass', 'a1', 'roll:1'], dealt: 5, holding: true };
  expect(sound(LUDO, ludoPolicy, claims)).toMatchObject({ undone: ['roll:6', 'pass'], dealt: 0, holding: false });
  expect(sound(solitaire(DEAL), blockPolicy, { dealt: 99, holding: true })).toMatchObject({
    dealt: 12,
    holding: false,
  });
  expect(sound(solitaire(`${DEAL} look`), blockPolicy, { holding: true }).holding).toBe(true);
});

test('only a Solitaire is played again to its receiver, and only as far as it goes', () => {
  const shownAgain = (record, extras) =>
    withCheckedExtras(refereeOf(record, { extras }).match, blockPolicy).extras.shownAgain;
  const { record, extras } = received(solitaire(`${DEAL} black:c3`, 'memory'));
  expect(shownAgain(record, extras)).toBe(13);
  // Otherwise the dealer would play each undone move again at once.
  expect(shownAgain(solitaire(`${DEAL} black:c3`), { shownAgain: 99 })).toBeUndefined();
  expect(shownAgain(blockRecord({ mode: 'capture' }, 'a1'), { undone: ['b1'], shownAgain: 2 })).toBeUndefined();
});

test('a hidden Solitaire that is sent is played to its receiver, and only its set-up counts as dealt', async () => {
  const { record, extras } = received(solitaire(`${DEAL} black:c3`, 'memory'));
  const connection = connectLocally(record, { extras });
  const shown = [];
  connection.subscribe(({ update }) => update?.move && shown.push(`${update.move.by} ${update.move.text}`));
  expect(await movesOf({ connection }), 'sent on during the deal, it is whole').toBe(`${DEAL} black:c3`);
  const game = await present(connection);
  expect(shown).toEqual(`${DEAL} black:c3`.split(' ').map((move) => `dealer ${move}`));
  expect(game.state().setup.dealt).toBe(12);
  await connection.send({ type: 'undo' });
  await vi.runAllTimersAsync();
  expect([await movesOf(game), game.state().may.undo]).toEqual([DEAL, false]);
});

test('a see-through Solitaire, and a game for two, open where they stand', () => {
  expect(received(solitaire(DEAL, 'open'))).toMatchObject({
    record: { moves: DEAL.split(' ') },
    extras: { dealt: 12 },
  });
  const duel = blockRecord({ mode: 'capture' }, OPENING, { view: 'memory' });
  expect(received(duel)).toMatchObject({ record: duel, extras: { dealt: 0 } });
});
