import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DOUBLE_TAP } from '../../src/presenter/pacing.ts';
import { ludoPolicy } from '../../src/referee/ludoPolicy.ts';
import { rematchOf } from '../../src/referee/rematch.ts';
import { connectLocally, loopback } from '../connection/connections.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { movesOf, play, present, start } from './table.ts';

const CAPTURE = { mode: 'capture' };
const MEMORY = { view: 'memory' };
const AGAINST_COMPUTER = { seats: { black: { level: 1 } } };
const thinker = { prepare: async () => {}, choose: vi.fn() };
const answering = (choose) => thinker.choose.mockImplementation(async () => choose());

async function undo(game) {
  await game.connection.send({ type: 'undo' });
  await vi.runAllTimersAsync();
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('pace', () => {
  test.each([
    [true, ['roll']],
    [false, []],
  ])('with three tries %s, the moves that are open as soon as a roll has missed are %j', async (threeTries, legal) => {
    const record = { format: 1, game: 'ludo', options: { threeTries }, first: 'red', moves: [] };
    const game = await start(record, { rollDie: () => 2 });
    game.presenter.play('roll');
    await vi.advanceTimersByTimeAsync(DOUBLE_TAP + 50);
    expect(game.state().legal).toEqual(legal);
  });

  test('a double tap never plays for the next person, even with nothing to animate', async () => {
    const game = await start(blockRecord(CAPTURE, OPENING));
    game.presenter.play('a1');
    await vi.advanceTimersByTimeAsync(300);
    game.presenter.play('a1');
    await vi.runAllTimersAsync();
    expect(await movesOf(game)).toBe(`${OPENING} a1`);
  });

  test('a move is in the record before it is shown, and no press counts until it has been', async () => {
    const game = await start(blockRecord(CAPTURE));
    game.presenter.feed.subscribe(() => {});
    await play(game, 'a1 b1');
    expect(game.state()).toMatchObject({ record: { moves: ['a1'] }, shown: { moveCount: 0 }, busy: true });
    game.presenter.feed.shown(game.presenter.feed.latest().serial);
    await vi.runAllTimersAsync();
    expect(game.state()).toMatchObject({ shown: { moveCount: 1 }, busy: false });
  });

  test('a look stays up until a person goes on, and is then forgotten', async () => {
    const game = await start(blockRecord({ mode: 'patternBelow' }, `${OPENING} a1 a1`, MEMORY));
    await play(game, 'look b2');
    expect(game.state()).toMatchObject({ holding: true, refusal: { why: 'holding' } });
    expect(game.presenter.feed.latest().view.bores.a1).toEqual(['red', 'unknown', 'red']);
    game.presenter.goOn();
    expect(game.presenter.feed.latest().view.bores.a1).toEqual(['red', 'unknown', 'unknown']);
  });

  test('a dealt set-up plays itself, and cannot be undone', async () => {
    const deal = `${OPENING} a1 a1 b1`.split(' ').map((hole) => `red:${hole}`);
    const game = await start(blockRecord({ mode: 'solitaire' }), { extras: { undone: deal, dealt: 12 } });
    expect(game.state()).toMatchObject({ record: { moves: deal }, may: { undo: false } });
  });

  test('a rematch swaps the starter', async () => {
    const { record, setup } = (await start(blockRecord(CAPTURE, 'a1'))).state();
    expect(rematchOf(record, setup)).toEqual(blockRecord(CAPTURE, '', { first: 'black' }));
  });
});

describe('undo', () => {
  test.each([
    ['the latest push', CAPTURE, 'a1 b1', 'a1'],
    ['a push with its quarter turn', { ...CAPTURE, turning: true }, `${OPENING} a1 left`, OPENING],
    ['no push that dropped a peg', CAPTURE, `${OPENING} a1 a1 a1`, `${OPENING} a1 a1 a1`],
    ['no look', { mode: 'majority' }, `${OPENING} look`, `${OPENING} look`],
    ['no push that encircled', { mode: 'encircle' }, 'b1 a1 a2', 'b1 a1 a2'],
  ])('pressed twice in a hidden game, takes back %s', async (_, options, moves, left) => {
    const game = await start(blockRecord(options, moves, MEMORY));
    await undo(game);
    await undo(game);
    expect(await movesOf(game)).toBe(left);
  });

  test('goes all the way in an open game, and redo comes back until another move is made', async () => {
    const game = await start(blockRecord(CAPTURE, 'a1 b1'));
    await undo(game);
    await undo(game);
    await game.connection.send({ type: 'redo' });
    await vi.runAllTimersAsync();
    expect(await movesOf(game)).toBe('a1');
    await play(game, 'c3');
    expect(game.state().may.redo).toBe(false);
  });

  test('does not roll again, even after another move', async () => {
    const rolls = [6, 3, 1, 2];
    const record = { format: 1, game: 'ludo', options: { players: ['red', 'blue'] }, first: 'red', moves: [] };
    const game = await start(record, { rollDie: () => rolls.shift(), policy: { ...ludoPolicy, forced: undefined } });
    await play(game, 'roll enter roll');
    for (const _ of [1, 2, 3]) {
      await undo(game);
    }
    await play(game, 'roll pass roll pass roll');
    expect(await movesOf(game)).toBe('roll:6 pass roll:3 pass roll:1');
  });
});

describe('a computer', () => {
  test('answers, and undo goes back to the person’s choice', async () => {
    answering(() => 'b2');
    const game = await start(blockRecord(CAPTURE, '', AGAINST_COMPUTER), { thinker });
    await play(game, 'a1');
    expect(await movesOf(game)).toBe('a1 b2');
    await undo(game);
    expect(await movesOf(game)).toBe('');
  });

  test('undo after the last push of the opening takes back only that turn', async () => {
    answering(() => 'b2');
    const before = OPENING.split(' ').slice(0, 8).join(' ');
    const game = await start(blockRecord(CAPTURE, before, AGAINST_COMPUTER), { thinker });
    await play(game, OPENING.split(' ')[8]);
    expect(await movesOf(game)).toBe(`${OPENING} b2`);
    await undo(game);
    expect(await movesOf(game)).toBe(before);
  });

  test('takes no press on its turn, and its late answer is dropped after an undo', async () => {
    const answers = [];
    answering(() => new Promise((resolve) => answers.push(resolve)));
    const game = await start(blockRecord(CAPTURE, '', AGAINST_COMPUTER), { thinker });
    await play(game, 'a1 c3');
    expect(game.state().refusal.why).toBe('computer');
    await undo(game);
    expect(thinker.choose.mock.lastCall[3].aborted).toBe(true);
    answers[0]('b2');
    await vi.runAllTimersAsync();
    expect(await movesOf(game)).toBe('');
  });

  test('that keeps failing is reported, and can be tried again', async () => {
    answering(() => Promise.reject(new Error('gone')));
    const game = await start(blockRecord(CAPTURE, 'a1', AGAINST_COMPUTER), { thinker });
    expect(game.state().status.stalled).toBe(true);
    answering(() => 'b2');
    game.presenter.resume();
    await vi.runAllTimersAsync();
    expect(await movesOf(game)).toBe('a1 b2');
  });
});

describe('updates', () => {
  test('that come faster than they can be shown are queued, and each is acted out in order', async () => {
    const game = await start(blockRecord(CAPTURE));
    const cued = [];
    game.presenter.feed.subscribe(({ events }) => cued.push(events[0].hole));
    for (const [after, move] of ['a1', 'b1', 'c1'].entries()) {
      await game.connection.send({ type: 'move', seat: after % 2 ? 'black' : 'red', move, after });
    }
    for (const expected of ['a1', 'a1 b1', 'a1 b1 c1']) {
      await vi.runAllTimersAsync();
      expect([cued.join(' '), game.state().busy]).toEqual([expected, true]);
      game.presenter.feed.shown(game.presenter.feed.latest().serial);
    }
    await vi.runAllTimersAsync();
    expect(game.state()).toMatchObject({ shown: { moveCount: 3 }, busy: false });
  });

  test('that come late make one move of a double tap', async () => {
    const connecting = loopback(connectLocally(blockRecord(CAPTURE, OPENING)), 200);
    await vi.runAllTimersAsync();
    const game = await present(await connecting);
    game.presenter.play('a1');
    await vi.advanceTimersByTimeAsync(120);
    await play(game, 'a1');
    expect(game.state()).toMatchObject({ shown: { moveCount: 10 }, refusal: null, busy: false });
  });

  test('wait while the game is paused, and so does a computer', async () => {
    answering(() => 'b2');
    const game = await start(blockRecord(CAPTURE, '', AGAINST_COMPUTER), { thinker });
    game.presenter.play('a1');
    game.presenter.pause();
    await vi.runAllTimersAsync();
    expect(await movesOf(game)).toBe('a1');
    game.presenter.resume();
    await vi.runAllTimersAsync();
    expect(game.state().shown.moveCount).toBe(2);
  });

  test('of a finished game say how to clear it away, with every peg back in its hand', async () => {
    const game = await start(blockRecord({ mode: 'majority' }, `${OPENING} a1 a1 a1 look`));
    expect(await game.presenter.clearAway()).toBe(true);
    const { events, view } = game.presenter.feed.latest();
    expect(events[0].bores.flatMap(({ pegs }) => pegs)).toHaveLength(11);
    expect(view.hand.red).toBe(game.state().setup.options.pegs);
  });
});
