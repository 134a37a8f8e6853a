import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FigureRun } from '../../src/explainer/figureRun.ts';
import { basicFigures } from '../../src/explainer/ludo/basics.ts';
import { Presenter } from '../../src/presenter/presenter.ts';
import { ludoPolicy } from '../../src/referee/ludoPolicy.ts';
import { ludo } from '../../src/rules/ludo/game.ts';

const { entering, board } = basicFigures(52);
const LINE = entering.beats.flatMap(({ moves }) => moves);
const rest = () => vi.runAllTimersAsync();

function open(figure = entering) {
  const show = (connection, options) => ({ presenter: new Presenter(connection, options) });
  const run = new FigureRun(figure, { rules: ludo, policy: ludoPolicy, show });
  run.table.resume();
  return { run, moves: () => run.table.connection.record.moves, state: () => run.store.getState() };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('at a stop nothing moves by itself, not even a forced pass', async () => {
  const { moves } = open();
  await rest();
  expect(moves()).toEqual(['roll:3']);
  expect(vi.getTimerCount()).toBe(0);
});

test('it plays to its end, and from there all over again', async () => {
  const { run, moves, state } = open();
  run.play();
  await rest();
  expect([moves(), state().isPlaying]).toEqual([LINE, false]);
  run.play();
  expect(moves()).toEqual(['roll:3']);
  await rest();
  expect(moves()).toEqual(LINE);
});

test('the slider stops the playing, acts one step out, and jumps any other', async () => {
  const { run, moves, state } = open();
  const shownEvents = () => run.table.presenter.store.getState().shown.events.map(({ type }) => type);
  run.play();
  run.goTo(5);
  await rest();
  expect([moves(), shownEvents(), state().isPlaying]).toEqual([LINE.slice(0, 5), [], false]);
  run.goTo(6);
  await rest();
  expect(shownEvents()).toEqual(['moved', 'extraRoll']);
});

test('a reader who makes the figure’s own moves gets its dice and keeps its sentences', async () => {
  const { run, moves, state } = open();
  for (const move of LINE.slice(1)) {
    run.table.presenter.play(move.replace(/:.*/, ''));
    await rest();
  }
  expect([moves(), state().at, state().isOwn]).toEqual([LINE, LINE.length, false]);
});

test('any other move is played too, with real dice, until the slider brings the figure back', async () => {
  const { run, moves, state } = open();
  run.goTo(5);
  await rest();
  run.table.presenter.play('pass');
  await rest();
  run.table.presenter.play('roll');
  expect([state().isOwn, moves()[6]]).toEqual([true, expect.stringMatching(/^roll:[1-6]$/)]);
  run.goTo(6);
  await rest();
  expect([state().isOwn, moves()]).toEqual([false, LINE.slice(0, 6)]);
});

test('the whole way has a stop for the yard and for every place', () => {
  const { run, state } = open(board);
  const places = state().stops.map((_, stop) => {
    run.goTo(stop);
    return run.table.connection.state.pawns.red[0];
  });
  expect(places).toEqual(Array.from({ length: 58 }, (_, stop) => stop - 1));
});
