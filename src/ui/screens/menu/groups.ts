// What lies one level down in the menu.
import { Download, Globe, UserPlus } from 'lucide-react';
import type { ButtonAction } from '../../state/actions.tsx';
import { type ActiveGame, gameState } from '../../state/activeGame.ts';
import { isAnalysed } from '../../state/analysisUi.ts';
import type { GameMenu } from '../../state/gameModule.ts';
import { closeDialog, openDialog } from '../../state/navigation.ts';
import { downloadGame } from '../../state/sharing.ts';
import { PAGE_ACTIONS } from '../actions.ts';
import { ANALYSIS_ACTIONS } from '../analysis/actions.ts';

function offered(game: ActiveGame, actions: readonly ButtonAction[]): ButtonAction[] {
  return actions.filter(({ isOffered }) => isOffered?.(game) !== false);
}

/** A tool that works on the table takes its dialog away first. */
function onTable(action: ButtonAction): ButtonAction {
  return {
    ...action,
    run(game) {
      closeDialog();
      return action.run(game);
    },
  };
}

/** The tools that Help offers now, as the toolbar may have no room for them. */
export function moreToolsOf(game: ActiveGame, menu: GameMenu): ButtonAction[] {
  const redo: ButtonAction = { ...PAGE_ACTIONS.redo, isOffered: () => gameState(game).may.redo };
  const ofAnalysis = isAnalysed(game) ? [ANALYSIS_ACTIONS.run, ...game.analysisUi.moreTools] : [];
  const tools: ButtonAction[] = [redo, ...menu.moreTools, ...ofAnalysis];
  return offered(game, [...tools.map(onTable), PAGE_ACTIONS.position]);
}

function mayGoOnline(game: ActiveGame): boolean {
  const { may, setup, shown } = gameState(game);
  // Only a game that is played, and not a lesson or an analysis, can have a rematch.
  const isPlayedHere = game.followUps.rematch !== undefined && !game.connection.isRemote;
  return isPlayedHere && may.share && setup.first !== null && shown.toMove !== null;
}

const SHARING: readonly ButtonAction[] = [
  { name: 'page.menu.saveFile', icon: Download, isOffered: (game) => gameState(game).may.share, run: downloadGame },
  { name: 'online.goOnline', icon: Globe, isOffered: mayGoOnline, run: () => openDialog('online') },
  {
    name: 'online.invite',
    icon: UserPlus,
    isOffered: (game) => Boolean(game.connection.isRemote) && gameState(game).shown.toMove !== null,
    run: () => openDialog('online'),
  },
];

/** What Share offers now, besides a link. */
export function sharingOf(game: ActiveGame): ButtonAction[] {
  return offered(game, SHARING);
}
