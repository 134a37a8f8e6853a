// The presenter and Ludo's pieces together, on a simulated clock: what a person waits for, pauses and animations alike.
import Rapier from '@dimforge/rapier3d-compat';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { seeded } from '../../scripts/ludo/playOut.ts';
import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { DOUBLE_TAP, forcedMove } from '../../src/presenter/pacing.ts';
import { Presenter } from '../../src/presenter/presenter.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { replay } from '../../src/rules/record/replay.ts';
import { Pieces } from '../../src/scene/ludo/pieces.ts';
import { CuePlayer } from '../../src/scene/table/cuePlayer.ts';
import { connectLocally } from '../connection/connections.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { movesOf, start } from './table.ts';

const FRAME = 1 / 120;
const COMPUTER = { level: 1 };
const FIRST_LEGAL = {
  prepare: async () => {},
  choose: async (record) => ludo.legal(replay(ludo, record).value.state)[0],
};

beforeAll(() => Rapier.init());
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Red is the only person. */
function lay(placing, first, rolls) {
  const seats = Object.fromEntries(Object.keys(placing).map((seat) => [seat, seat === 'red' ? {} : COMPUTER]));
  const connection = connectLocally(
    { ...recordLeadingTo(placing, {}, first), seats },
    { thinker: FIRST_LEGAL, rollDie: () => rolls.shift() },
  );
  const presenter = new Presenter(connection, { paced: true, autoMove: (update) => forcedMove(connection, update) });
  const { feed, store } = presenter;
  const pieces = new Pieces(feed.latest().view, () => {}, seeded(1));
  const player = new CuePlayer(pieces, feed.shown);
  pieces.rapier = Rapier;
  player.take(feed.latest());
  feed.subscribe((cue) => player.take(cue));
  presenter.resume();
  /** The seconds until this holds. */
  async function secondsUntil(holds, eachFrame = () => {}) {
    let seconds = 0;
    for (; !holds(store.getState()) && seconds < 30; seconds += FRAME) {
      await vi.advanceTimersByTimeAsync(1000 * FRAME);
      player.advance(FRAME * feed.speed());
      eachFrame(seconds);
    }
    return seconds;
  }
  return { connection, presenter, pieces, secondsUntil };
}

const isMine = ({ legal }) => legal.length > 0;
const ROUND = { red: [3], green: [3], yellow: [3], blue: [3] };

test.each([1, 2, 3, 4, 5, 6])(
  'a computer throws a %i in 0.5 s, waits 0.2 s, and walks in 0.6 s at most',
  async (roll) => {
    const { secondsUntil } = lay({ red: [], blue: [1] }, 'blue', [roll]);
    const thrown = await secondsUntil(({ shown }) => shown.view.phase === 'move');
    const read = await secondsUntil(({ view }) => view.phase === 'roll');
    const walked = await secondsUntil(isMine);
    expect(thrown).toBeCloseTo(0.5, 1);
    expect(read).toBeCloseTo(0.2, 1);
    expect(walked).toBeGreaterThan(0.3);
    expect(walked).toBeLessThanOrEqual(0.6);
    expect(thrown + read + walked).toBeLessThan(1.35);
  },
);

test('a round of three computers takes under four seconds', async () => {
  expect(await lay(ROUND, 'green', [5, 4, 5]).secondsUntil(isMine)).toBeLessThan(4);
});

test.each([
  ['capture', { red: [4], blue: [12] }],
  ['arrival', { red: [], blue: [51] }],
])('a computer’s %s takes its time', async (_, placing) => {
  const { secondsUntil, pieces } = lay(placing, 'blue', [5]);
  expect(await secondsUntil(isMine)).toBeGreaterThan(1.7);
  expect(await secondsUntil(() => pieces.atRest), 'and goes on while the next one rolls').toBeGreaterThan(0.8);
});

test('a person’s pawn counts each square, and a computer’s none', async () => {
  const { presenter, pieces, secondsUntil } = lay({ red: [3], blue: [3] }, 'red', [5, 4]);
  const counted = [];
  await secondsUntil(isMine);
  presenter.play('roll');
  await secondsUntil(isMine, () =>
    counted.push(pieces.counting && `${pieces.counting.move.colour} ${pieces.counting.squares}`),
  );
  expect([...new Set(counted)]).toEqual([null, 'red 1', 'red 2', 'red 3', 'red 4', 'red 5']);
  expect(counted.at(-1)).toBeNull();
});

test('one tap hurries the rest of the round, and the next round has its usual pace', async () => {
  const { presenter, secondsUntil } = lay(ROUND, 'green', [5, 4, 5, 1, 3, 3, 3]);
  presenter.hurry();
  expect(await secondsUntil(isMine)).toBeLessThan(1);
  presenter.play('roll');
  // The second half of a double tap.
  presenter.hurry();
  expect(await secondsUntil(isMine)).toBeGreaterThan(4.5);
});

test('a finger that goes on tapping plays nothing, and the turn is the person’s once it rests', async () => {
  const table = lay(ROUND, 'green', [5, 4, 5, 1]);
  const before = (await movesOf(table)).split(' ').length;
  let taps = 0;
  await table.secondsUntil(
    () => taps === 12,
    (seconds) => {
      if (seconds > 0.3 * taps) {
        taps += 1;
        table.presenter.hurry();
        table.presenter.play('roll');
      }
    },
  );
  expect((await movesOf(table)).split(' ')).toHaveLength(before + 6);
  expect(await table.secondsUntil(isMine)).toBeCloseTo(DOUBLE_TAP / 1000, 1);
});

test.each([
  ['memory', 1],
  ['open', 5],
])('in a game with the view %s, a tap has a computer’s push shown at %i times the speed', async (view, speed) => {
  const thinker = { prepare: async () => {}, choose: async () => 'b2' };
  const { presenter, state } = await start(
    blockRecord({ mode: 'capture' }, `${OPENING} a1`, { view, seats: { black: COMPUTER } }),
    { thinker },
  );
  presenter.play('c3');
  await vi.advanceTimersByTimeAsync(DOUBLE_TAP + 50);
  expect(state().pointing).toBe('b2');
  presenter.hurry();
  await vi.advanceTimersByTimeAsync(1);
  expect([presenter.feed.speed(), state().pointing]).toEqual([speed, speed === 1 ? 'b2' : null]);
});
