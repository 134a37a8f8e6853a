import type { TFunction } from 'i18next';
import {
  ArrowRight,
  BrushCleaning,
  Columns3,
  createLucideIcon,
  Eye,
  type LucideIcon,
  Rotate3d,
  RotateCcw,
  RotateCw,
  ScanEye,
  Snail,
} from 'lucide-react';
import { pressOrAwaitHint } from '../../presenter/hints.ts';
import { COLOURS, type Colour } from '../../rules/foldalatti/bores.ts';
import { makeRod } from '../../rules/foldalatti/freePlay.ts';
import { HOLES, type Hole, holeAt } from '../../rules/foldalatti/holes.ts';
import { makePush } from '../../rules/foldalatti/legal.ts';
import { useHandState } from '../../scene/foldalatti/hand/handState.ts';
import type { Posture } from '../../scene/foldalatti/posture.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { vibrate } from '../../scene/table/vibration.ts';
import { ARROW_KEYS } from '../kit/keys.ts';
import type { Action, ButtonAction, KeyHelp } from '../state/actions.tsx';
import { gameState, playByButton, proposeFirst, whyNoMove } from '../state/activeGame.ts';
import { openScreen } from '../state/lazyParts.ts';
import { type BlockGame, type BlockUiState, isEmpty } from './blockState.ts';
import { placeSeenAs } from './places.ts';
import { nextColour, postureOf } from './selectors.ts';

/** Plays a person's push, with a tick in the hand if it goes in. */
export function playPush({ presenter }: BlockGame, move: string): void {
  const { view, legal } = presenter.store.getState();
  if (!view.standing || legal.includes(move)) {
    vibrate();
  }
  presenter.play(move);
}

export function pressHole(game: BlockGame, hole: Hole, isTap = false): void {
  const { presenter, ui } = game;
  const { view } = presenter.store.getState();
  if (ui.getState().rod === 'held') {
    presenter.play(makeRod(hole));
  } else {
    const namesColour = !view.standing || view.standing.options.mode === 'solitaire';
    const move = makePush(hole, namesColour ? nextColour(view, ui.getState()) : null);
    if (!(isTap && proposeFirst(game, move))) {
      playPush(game, move);
    }
  }
}

export function pressHoleByKey(game: BlockGame, hole: Hole): void {
  pressOrAwaitHint(
    game.hints,
    () => pressHole(game, hole),
    (move) => game.presenter.play(move),
  );
}

export function askRematch({ presenter, ui, followUps }: BlockGame): void {
  if (presenter.store.getState().clearable && !followUps.isRematchOnline) {
    ui.awaitClearing();
  } else {
    followUps.rematch?.();
  }
}

export function pressRod({ presenter, ui, followUps }: BlockGame): void {
  const { view, busy } = presenter.store.getState();
  const { rod } = ui.getState();
  if (!view.standing) {
    ui.holdRod(rod !== 'held');
  } else if (rod !== 'clearing') {
    presenter.play('rod');
  } else if (!busy) {
    void presenter.clearAway().then((cleared) => cleared && followUps.rematch?.());
  }
}

/** Where one person pushes both colours: those that can be chosen, and the one that is. */
export function colourChoice(game: BlockGame): {
  offered: readonly BlockUiState['colour'][];
  chosen: BlockUiState['colour'];
} {
  const offered = gameState(game).view.standing ? COLOURS : (['inTurn', ...COLOURS] as const);
  return { offered, chosen: offered.find((colour) => colour === game.ui.getState().colour) ?? 'red' };
}

function pickColour({ ui }: BlockGame, colour: BlockUiState['colour']): void {
  ui.holdRod(false);
  ui.chooseColour(colour);
}

/** Which of the moves that are no push a person at this device has to make now. */
export function owedMove(game: BlockGame): 'goOn' | 'rod' | 'turning' | null {
  const { shown, holding, setup, legal } = gameState(game);
  const { toMove, phase } = shown.view.standing ?? {};
  if (game.ui.getState().rod === 'clearing') {
    return 'rod';
  }
  if (!toMove || holding) {
    return toMove ? 'goOn' : null;
  }
  const isPlayedHere = setup.seats[toMove]?.level === undefined && game.connection.seats.includes(toMove);
  // At the analysis table a person moves for a computer's seat too.
  return (isPlayedHere || legal.length > 0) && (phase === 'rod' || phase === 'turning') ? phase : null;
}

function isIn(game: BlockGame, posture: Posture['is']): boolean {
  return postureOf(gameState(game), game.ui.getState()).is === posture;
}

/** A lesson decides for itself how the block is seen, and a flat board has nothing to slow down. */
export function hasSlowPush({ ui }: BlockGame): boolean {
  return !ui.getState().guided && useTable.getState().surface !== 'noWebgl';
}

/** Why a peg of this colour may not be played now, if it may not. */
export function whyNoPeg(game: BlockGame, t: TFunction, colour: Colour): string | null {
  const toMove = gameState(game).view.standing?.toMove;
  if (toMove === undefined || toMove === 'solo') {
    return null;
  }
  return whyNoMove(game, t, toMove) || (toMove && colour !== toMove ? t(`block.refusal.pile.${toMove}`) : null);
}

/** While another has to make that move, it is due all the same. */
function whyNotOwed(game: BlockGame, t: TFunction, move: 'rod' | 'turning'): string | false {
  const rule = move === 'rod' ? 'noRodDue' : 'noTurnDue';
  return owedMove(game) !== move && (whyNoMove(game, t) || t(`problem.rule.foldalatti.${rule}`));
}

/** While the game itself shows what is hidden, nobody is peeking. */
function whyNoPeeking(game: BlockGame, t: TFunction): string | false {
  const { hidden, holding } = gameState(game);
  return hidden && t(holding ? 'page.refusal.holding' : 'block.refusal.peek');
}

function turnAction(direction: 'left' | 'right', icon: LucideIcon, key: string): ButtonAction<BlockGame> {
  return {
    name: `block.tool.${direction}`,
    icon,
    keys: [key],
    whyNot: (game, t) => whyNotOwed(game, t, 'turning'),
    run: (game, pressed) => playByButton(game, direction, pressed),
  };
}

const RodIcon = createLucideIcon('rod', [
  ['path', { d: 'M17.5 3.5 3.5 17.5a2.1 2.1 0 0 0 3 3l14-14a2.1 2.1 0 0 0-3-3Z', key: 'dowel' }],
  ['path', { d: 'm17 4 3 3', key: 'end' }],
]);

/** What can be done with the block. The list of keys names them in this order. */
export const BLOCK_ACTIONS = {
  push: {
    name: 'page.keys.holes',
    keys: [...'123456789'],
    run(game, key) {
      // The holes' order is that of a number pad.
      const place = HOLES[Number(key) - 1];
      return place && pressHole(game, holeAt(placeSeenAs(place), gameState(game).view.facing));
    },
  },
  // The hole that has the focus answers these two itself.
  step: { name: 'page.keys.arrows', keys: ARROW_KEYS },
  press: { name: 'page.keys.press', keys: ['enter'] },
  rod: {
    name: 'block.tool.rod',
    longName: 'page.keys.rod',
    icon: RodIcon,
    keys: ['r'],
    isOn: (game) => (gameState(game).view.standing ? undefined : game.ui.getState().rod === 'held'),
    whyNot: (game, t) => Boolean(gameState(game).view.standing) && whyNotOwed(game, t, 'rod'),
    run: pressRod,
  },
  tip: {
    name: 'block.tool.tip',
    longName: 'page.keys.tip',
    icon: Rotate3d,
    keys: ['t', 'b'],
    isOn: (game) => isIn(game, 'inHand'),
    whyNot: whyNoPeeking,
    run: ({ ui }) => ui.tip(),
  },
  xray: {
    name: 'block.tool.xray',
    icon: ScanEye,
    keys: ['x'],
    isOn: (game) => isIn(game, 'xray'),
    whyNot: whyNoPeeking,
    run: ({ ui }) => ui.toggleOpen('xray'),
  },
  cutaway: {
    name: 'inside.cutaway',
    icon: Columns3,
    keys: ['k'],
    isOn: (game) => isIn(game, 'cutaway'),
    whyNot: whyNoPeeking,
    run: ({ ui }) => ui.toggleOpen('cutaway'),
  },
  slowPush: {
    name: 'inside.slow.open',
    icon: Snail,
    keys: ['w'],
    isOffered: (game) => hasSlowPush(game) && !gameState(game).hidden,
    whyNot(game, t) {
      const { latestPush, standing } = gameState(game).shown.view;
      // In a game it may be that nobody here can push.
      return !latestPush && t(standing ? 'inside.refusal.noPush' : 'inside.refusal.slow');
    },
    run: (game) => openScreen(import('./slowPushScreen.tsx').then(({ loadSlowPush }) => loadSlowPush(game))),
  },
  clear: {
    name: 'block.tool.clear',
    longName: 'page.keys.clear',
    icon: BrushCleaning,
    keys: ['c'],
    whyNot: (game, t) =>
      isEmpty(gameState(game).view) && !useHandState.getState().tidy && t('block.refusal.alreadyEmpty'),
    run(game) {
      game.ui.holdRod(false);
      return isEmpty(gameState(game).view) ? useHandState.getState().tidy?.() : game.presenter.play('clear');
    },
  },
  nextColour: {
    name: 'page.keys.colour',
    keys: ['s'],
    run(game) {
      const { offered, chosen } = colourChoice(game);
      pickColour(game, offered[(offered.indexOf(chosen) + 1) % offered.length] ?? chosen);
    },
  },
  look: {
    name: 'block.tool.look',
    icon: Eye,
    keys: ['l'],
    whyNot: (game, t) => gameState(game).shown.toMove === null && t('problem.rule.foldalatti.gameOver'),
    run: (game, key) => playByButton(game, 'look', key),
  },
  goOn: {
    name: 'block.tool.goOn',
    longName: 'page.keys.goOn',
    icon: ArrowRight,
    keys: ['l'],
    run: ({ presenter }) => presenter.goOn(),
  },
  left: turnAction('left', RotateCcw, 'q'),
  right: turnAction('right', RotateCw, 'e'),
} satisfies Record<string, Action<BlockGame> | KeyHelp>;
