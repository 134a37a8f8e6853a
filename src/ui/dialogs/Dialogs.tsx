import { type ComponentType, lazy, type ReactElement } from 'react';
import { Guard } from '../frame/Guard.tsx';
import { reportUnloaded } from '../notices.ts';
import type { Sitting } from '../sitting.ts';
import { closeDialog, type DialogName, useDialog } from './openDialog.ts';

export interface DialogProps {
  readonly sitting: Sitting;
}

const DIALOGS: Record<DialogName, ComponentType<DialogProps>> = {
  menu: lazy(() => import('./MenuDialog.tsx')),
  play: lazy(() => import('./PlayDialog.tsx')),
  learn: lazy(() => import('../learn/LearnDialog.tsx')),
  rules: lazy(() => import('../guide/RulesDialog.tsx')),
  saves: lazy(() => import('./SavesDialog.tsx')),
  settings: lazy(() => import('./SettingsDialog.tsx')),
  shortcuts: lazy(() => import('./ShortcutsDialog.tsx')),
  position: lazy(() => import('./PositionDialog.tsx')),
  moves: lazy(() => import('./MovesDialog.tsx')),
};

function giveUp(): void {
  closeDialog();
  reportUnloaded();
}

export function Dialogs({ sitting }: DialogProps): ReactElement | null {
  const open = useDialog((state) => state.open);
  if (!open) {
    return null;
  }
  const Open = DIALOGS[open];
  return (
    <Guard key={open} onFailure={giveUp}>
      <Open sitting={sitting} />
    </Guard>
  );
}
