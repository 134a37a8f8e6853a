import { Activity, type ComponentType, lazy, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { ErrorBoundary } from '../frame/ErrorBoundary.tsx';
import type { GameProps } from '../games/gameUi.ts';
import { reportUnloaded } from '../messages/notices.ts';
import { closeDialog, type DialogName, type Screen, useNavigation } from '../navigation/navigation.ts';

const DIALOGS: Record<Exclude<DialogName, 'own'>, ComponentType<GameProps>> = {
  menu: lazy(() => import('./MenuDialog.tsx')),
  play: lazy(() => import('./PlayDialog.tsx')),
  learn: lazy(() => import('../learn/LearnDialog.tsx')),
  rules: lazy(() => import('../guide/RulesDialog.tsx')),
  saves: lazy(() => import('../saves/SavesDialog.tsx')),
  unsaved: lazy(() => import('../saves/UnsavedDialog.tsx')),
  online: lazy(() => import('../online/OnlineDialog.tsx')),
  settings: lazy(() => import('./SettingsDialog.tsx')),
  shortcuts: lazy(() => import('./ShortcutsDialog.tsx')),
  position: lazy(() => import('./PositionDialog.tsx')),
  moves: lazy(() => import('./MovesDialog.tsx')),
};

function giveUp(): void {
  closeDialog();
  reportUnloaded();
}

function ScreenDialog({ screen: { driver, dialog } }: { readonly screen: Screen }): ReactElement | null {
  const game = useStore(driver.game);
  if (!dialog) {
    return null;
  }
  const Open = dialog === 'own' ? null : DIALOGS[dialog];
  return (
    <ErrorBoundary key={dialog} onFailure={giveUp}>
      {Open ? <Open game={game} /> : driver.dialog?.()}
    </ErrorBoundary>
  );
}

/** A dialog under a lesson is only hidden, so that it comes back with its folds and choices as they were. */
export function Dialogs(): ReactElement[] {
  const screens = useNavigation((navigation) => navigation.screens);
  return screens.map((screen) => (
    <Activity key={screen.key} mode={screen === screens.at(-1) ? 'visible' : 'hidden'}>
      <ScreenDialog screen={screen} />
    </Activity>
  ));
}
