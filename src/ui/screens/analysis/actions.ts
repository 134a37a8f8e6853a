import { ChevronLeft, ChevronRight, Clapperboard, CornerUpLeft, FastForward, Flag, Play, Tags } from 'lucide-react';
import { useSettings } from '../../../device/settings.ts';
import { playOnFrom } from '../../../referee/playOn.ts';
import type { ButtonAction } from '../../state/actions.tsx';
import { gameState } from '../../state/activeGame.ts';
import type { AnalysedGame } from '../../state/analysisUi.ts';
import { startGame } from '../play/openGame.ts';

function playOn(game: AnalysedGame): void {
  const { setup, shown, moveCount } = gameState(game);
  if (shown.moveCount === moveCount && shown.toMove) {
    void startGame(playOnFrom(game.table.recordHere, setup, moveCount, shown.toMove));
  }
}

/** What can be done at the analysis table. The list of keys names them in this order. */
export const ANALYSIS_ACTIONS = {
  back: {
    name: 'analysis.tool.back',
    icon: ChevronLeft,
    keys: [',', 'u', 'ctrl+z'],
    repeats: true,
    whyNot: ({ table }) => table.moveCount === 0,
    run: ({ table }) => table.goTo(table.moveCount - 1),
  },
  step: {
    name: 'analysis.tool.step',
    icon: ChevronRight,
    keys: ['.', 'ctrl+y'],
    repeats: true,
    whyNot: ({ table }) => !table.nextMove,
    run: ({ table }) => table.step(),
  },
  run: {
    name: 'analysis.tool.run',
    icon: FastForward,
    keys: ['g'],
    isOn: ({ table }) => table.isRunning,
    whyNot: ({ table }) => table.line.length === 0,
    run: ({ table }) => (table.isRunning ? table.stop() : table.run()),
  },
  verdicts: {
    name: 'analysis.tool.verdicts',
    icon: Tags,
    keys: ['v'],
    isOn: () => useSettings.getState().verdicts,
    run: () => useSettings.setState(({ verdicts }) => ({ verdicts: !verdicts })),
  },
  nextFlag: {
    name: 'analysis.tool.nextFlag',
    icon: Flag,
    keys: ['f'],
    whyNot: ({ table }, t) =>
      table.flags.length === 0 &&
      t(table.whole.store.getState().review === 'thinking' ? 'analysis.reviewing' : 'analysis.noFlags'),
    run: ({ table }) => table.goToNextFlag(),
  },
  show: {
    name: 'analysis.tool.show',
    icon: Clapperboard,
    run: ({ table }) => table.flagHere && table.show(table.flagHere),
  },
  leaveLine: { name: 'analysis.tool.leaveLine', icon: CornerUpLeft, run: ({ table }) => table.leaveLine() },
  playOn: {
    name: 'analysis.tool.playOn',
    icon: Play,
    whyNot: (game, t) => gameState(game).shown.toMove === null && t('analysis.overHere'),
    run: playOn,
  },
} satisfies Record<string, ButtonAction<AnalysedGame>>;
