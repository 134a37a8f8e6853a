import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { think } from '../../src/device/think.ts';
import { rematchOf } from '../../src/match/match.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { movesOf, play, sit } from './table.ts';

vi.mock('../../src/device/think.ts', () => ({ think: vi.fn(), stopThinking: vi.fn() }));

const CAPTURE = { mode: 'capture' };
const MEMORY = { view: 'memory' };
const AGAINST_COMPUTER = { seats: { black: { level: 1 } } };
const answering = (choose) => think.mockImplementation(async (question) => question({ prepare() {}, choose }));

async function undo(session) {
  session.undo();
  await vi.runAllTimersAsync();
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('pace', () => {
  test('a double tap never plays for the next person, even with nothing to animate', async () => {
    const session = await sit(blockRecord(CAPTURE, OPENING));
    session.play('a1');
    await vi.advanceTimersByTimeAsync(300);
    session.play('a1');
    await vi.runAllTimersAsync();
    expect(movesOf(session)).toBe(`${OPENING} a1`);
  });

  test('a move is in the record before it is shown, and no press counts until it has been', async () => {
    const session = await sit(blockRecord(CAPTURE));
    session.feed.subscribe(() => {});
    await play(session, 'a1 b1');
    expect(session.store.getState()).toMatchObject({ record: { moves: ['a1'] }, shown: { moveCount: 0 }, busy: true });
    session.feed.shown(session.feed.latest().serial);
    await vi.runAllTimersAsync();
    expect(session.store.getState()).toMatchObject({ shown: { moveCount: 1 }, busy: false });
  });

  test('a look stays up until a person goes on, and is then forgotten', async () => {
    const session = await sit(blockRecord({ mode: 'patternBelow' }, `${OPENING} a1 a1`, MEMORY));
    await play(session, 'look b2');
    expect(session.store.getState()).toMatchObject({ holding: true, refusal: { why: 'holding' } });
    expect(session.feed.latest().view.bores.a1).toEqual(['red', 'unknown', 'red']);
    session.goOn();
    expect(session.feed.latest().view.bores.a1).toEqual(['red', 'unknown', 'unknown']);
  });

  test('a dealt set-up plays itself, and cannot be undone', async () => {
    const deal = `${OPENING} a1 a1 b1`.split(' ').map((hole) => `red:${hole}`);
    const session = await sit(blockRecord({ mode: 'solitaire' }), { margin: { undone: deal, dealt: 12 } });
    expect(session.store.getState()).toMatchObject({ record: { moves: deal }, canUndo: false });
  });

  test('a rematch swaps the starter', async () => {
    const { match } = await sit(blockRecord(CAPTURE, 'a1'));
    expect(rematchOf(match)).toEqual(blockRecord(CAPTURE, '', { first: 'black' }));
  });
});

describe('undo', () => {
  test.each([
    ['the latest push', CAPTURE, 'a1 b1', 'a1'],
    ['a push with its quarter turn', { ...CAPTURE, turning: true }, `${OPENING} a1 left`, OPENING],
    ['no push that dropped a peg', CAPTURE, `${OPENING} a1 a1 a1`, `${OPENING} a1 a1 a1`],
    ['no look', { mode: 'majority' }, `${OPENING} look`, `${OPENING} look`],
    ['no push that encircled', { mode: 'encircle' }, 'b1 a1 a2', 'b1 a1 a2'],
  ])('pressed twice in a memory game, takes back %s', async (_, options, moves, left) => {
    const session = await sit(blockRecord(options, moves, MEMORY));
    await undo(session);
    await undo(session);
    expect(movesOf(session)).toBe(left);
  });

  test('goes all the way in an open game, and redo comes back until another move is made', async () => {
    const session = await sit(blockRecord(CAPTURE, 'a1 b1'));
    await undo(session);
    await undo(session);
    session.redo();
    await vi.runAllTimersAsync();
    expect(movesOf(session)).toBe('a1');
    await play(session, 'c3');
    expect(session.store.getState().undone).toEqual([]);
  });

  test('does not roll again, even after another move', async () => {
    const rolls = ['roll:6', 'roll:3', 'roll:1', 'roll:2'];
    const record = { format: 1, game: 'ludo', options: { players: ['red', 'blue'] }, first: 'red', moves: [] };
    const session = await sit(record, { game: ludo, customs: { roll: () => rolls.shift() } });
    await play(session, 'roll enter roll');
    for (const _ of [1, 2, 3]) {
      await undo(session);
    }
    await play(session, 'roll pass roll pass roll');
    expect(movesOf(session)).toBe('roll:6 pass roll:3 pass roll:1');
  });
});

describe('a computer', () => {
  test('answers, and undo goes back to the person’s choice', async () => {
    answering(() => 'b2');
    const session = await sit(blockRecord(CAPTURE, '', AGAINST_COMPUTER));
    await play(session, 'a1');
    expect(movesOf(session)).toBe('a1 b2');
    await undo(session);
    expect(movesOf(session)).toBe('');
  });

  test('takes no press on its turn, and its late answer is dropped after an undo', async () => {
    const answers = [];
    answering(() => new Promise((resolve) => answers.push(resolve)));
    const session = await sit(blockRecord(CAPTURE, '', AGAINST_COMPUTER));
    await play(session, 'a1 c3');
    expect(session.store.getState().refusal.why).toBe('computer');
    await undo(session);
    expect(think.mock.lastCall[1].aborted).toBe(true);
    answers[0]('b2');
    await vi.runAllTimersAsync();
    expect(movesOf(session)).toBe('');
  });

  test('that keeps failing is reported, and can be tried again', async () => {
    answering(() => Promise.reject(new Error('gone')));
    const session = await sit(blockRecord(CAPTURE, 'a1', AGAINST_COMPUTER));
    expect(session.store.getState().stalled).toBe(true);
    answering(() => 'b2');
    session.goOn();
    await vi.runAllTimersAsync();
    expect(movesOf(session)).toBe('a1 b2');
  });
});
