import { BookOpen, Focus, GraduationCap, Lightbulb, Play, Redo2, Search, Speech, Undo2, X } from 'lucide-react';
import { useSettings } from '../../device/settings.ts';
import { moveCamera, steerCamera } from '../../scene/table/cameraControl.ts';
import { ARROW_KEYS } from '../kit/keys.ts';
import { notify } from '../kit/notices.tsx';
import type { Action } from '../state/actions.tsx';
import { type ActiveGame, gameState, whyNoMove } from '../state/activeGame.ts';
import { isAnalysed } from '../state/analysisUi.ts';
import { gameModule } from '../state/gameModule.ts';
import { goTo, openScreen } from '../state/lazyParts.ts';
import { closeDialog, leaveScreen, openDialog, topLayer } from '../state/navigation.ts';

async function askHint(game: ActiveGame): Promise<void> {
  if (!(await game.hints.ask())) {
    const run = (): void => {
      notify(null);
      void askHint(game);
    };
    notify({ kind: 'error', text: (t) => t('page.notice.stalled'), action: { label: (t) => t('page.retry'), run } });
  }
}

/** Not while a game keeps a secret, nor while people far away are still playing it. */
function mayAnalyse(game: ActiveGame): boolean {
  const { hidden, shown } = gameState(game);
  const isAnalysis = isAnalysed(game) || topLayer()?.screen.role === 'editor';
  return !isAnalysis && !hidden && !(game.connection.isRemote && shown.toMove !== null);
}

function analyse(game: ActiveGame): void {
  closeDialog();
  topLayer()?.screen.onAnalysed?.();
  void openScreen(gameModule(game.gameUi.rules.id).analysisOf(game));
}

function readRules(): void {
  closeDialog();
  if (topLayer()?.screen.role !== 'rules') {
    goTo('rules');
  }
}

/** What can be done in both games. The list of keys names them in this order. */
export const PAGE_ACTIONS = {
  hint: {
    name: 'page.tool.hint',
    icon: Lightbulb,
    keys: ['h'],
    isOffered: (game) => gameState(game).may.hint && gameState(game).setup.view !== 'memory',
    whyNot(game, t) {
      const { legal } = gameState(game);
      return legal.length === 0 ? whyNoMove(game, t) || true : legal.includes('roll') && t('page.refusal.rollFirst');
    },
    run: askHint,
  },
  undo: {
    name: 'page.tool.undo',
    icon: Undo2,
    keys: ['u', 'ctrl+z'],
    isOffered: ({ connection }) => !connection.isRemote,
    whyNot(game, t) {
      const { may, noUndo = 'nothingToUndo' } = gameState(game);
      return !may.undo && t(`page.refusal.${noUndo}`);
    },
    run: ({ connection }) => connection.send({ type: 'undo' }),
  },
  redo: {
    name: 'page.tool.redo',
    icon: Redo2,
    keys: ['ctrl+y', 'ctrl+shift+z'],
    isOffered: ({ connection }) => !connection.isRemote,
    whyNot: (game, t) => !gameState(game).may.redo && t('page.refusal.nothingToRedo'),
    run: ({ connection }) => connection.send({ type: 'redo' }),
  },
  analyse: { name: 'page.menu.analyse', icon: Search, keys: ['a'], isOffered: mayAnalyse, run: analyse },
  orbit: {
    name: 'page.keys.orbit',
    keys: ARROW_KEYS.map((arrow) => `shift+${arrow}`),
    repeats: true,
    run: (_game, key = '') => steerCamera(key.replace('shift+', '')),
  },
  zoom: { name: 'page.keys.zoom', keys: ['+', '=', '-'], repeats: true, run: (_game, key = '') => steerCamera(key) },
  resetView: {
    name: 'page.tool.resetView',
    longName: 'page.keys.resetView',
    icon: Focus,
    keys: ['0'],
    run: () => moveCamera('home'),
  },
  hurry: { name: 'page.keys.hurry', keys: ['n'], run: ({ presenter }) => presenter.hurry() },
  position: { name: 'page.position', icon: Speech, keys: ['p'], run: () => openDialog('position') },
  mute: { name: 'page.tool.mute', keys: ['m'], run: () => useSettings.setState(({ muted }) => ({ muted: !muted })) },
  leave: { name: 'lesson.leave', longName: 'page.keys.leave', icon: X, keys: ['escape'], run: leaveScreen },
  keys: { name: 'page.keys.title', keys: ['?'], run: () => openDialog('help') },
  play: { name: 'page.play', longName: 'page.menu.play', icon: Play, run: () => openDialog('play') },
  rules: { name: 'page.rules', icon: BookOpen, run: readRules },
  learn: { name: 'page.learn', icon: GraduationCap, run: () => openDialog('learn') },
} satisfies Record<string, Action>;
