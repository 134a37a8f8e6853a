import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createBlockUi } from '../../src/ui/foldalatti/blockState.ts';
import { postureOf } from '../../src/ui/foldalatti/selectors.ts';
import { play, start } from '../presenter/table.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

async function atBlock(view) {
  const game = await start(blockRecord({ mode: 'majority' }, OPENING, { view }));
  const ui = createBlockUi(game.presenter);
  return { game, ui, posture: () => postureOf(game.state(), ui.getState()).is };
}

async function goOn({ presenter }) {
  presenter.goOn();
  await vi.runAllTimersAsync();
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a tipped block goes back as it lay, by Tip, by a move, or by the Rod button', async () => {
  const { game, ui, posture } = await atBlock('open');
  for (const setDown of [ui.tip, () => play(game, 'a1'), () => ui.holdRod(true)]) {
    ui.tip();
    expect(posture()).toBe('inHand');
    await setDown();
    expect(posture()).toBe('cutaway');
  }
});

test('a block that is turned by hand takes moves there, until it is set down or opened', async () => {
  const { game, ui, posture } = await atBlock('open');
  ui.tip();
  ui.turnByHand();
  ui.holdRod(true);
  await play(game, 'a1');
  expect(posture()).toBe('inHand');

  ui.toggleOpen('cutaway');
  ui.tip();
  expect(ui.getState().handling).toMatchObject({ is: 'inHand', turned: false });
});

test('a look raises the block once: it can be set down, and Go on does so too', async () => {
  const { game, ui, posture } = await atBlock('open');
  await play(game, 'look');
  expect(posture()).toBe('inHand');
  ui.tip();
  expect(posture()).toBe('cutaway');
  await goOn(game);
  await play(game, 'b1 look');
  expect(posture()).toBe('inHand');
  await goOn(game);
  expect(posture()).toBe('cutaway');
});

test('a slow push ends in the cutaway', async () => {
  const { game, ui, posture } = await atBlock('open');
  ui.pushSlowly(0.5);
  expect(postureOf(game.state(), ui.getState())).toMatchObject({ is: 'slowPush', share: 0.5 });
  ui.endSlowPush();
  expect(posture()).toBe('cutaway');
});

test('no transition opens or raises a hidden block, and turning it in a look does not keep it up', async () => {
  const { game, ui, posture } = await atBlock('memory');
  for (const change of [
    ui.tip,
    ui.turnByHand,
    () => ui.toggleOpen('xray'),
    () => ui.pushSlowly(1),
    () => ui.arrange('cutaway'),
  ]) {
    change();
    expect(posture()).toBe('standing');
  }

  await play(game, 'look');
  ui.turnByHand();
  expect(posture()).toBe('inHand');
  await goOn(game);
  expect([posture(), ui.getState().handling]).toEqual(['standing', { is: 'open', by: 'cutaway' }]);
});
