import i18next from 'i18next';
import { Activity, Component, type ComponentType, Fragment, lazy, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { CloseDialog } from '../kit/Dialog.tsx';
import { ErrorBoundary } from '../kit/loading.tsx';
import { Frame } from '../screens/frame/Frame.tsx';
import type { GameProps } from '../state/activeGame.ts';
import { loadTextsApart } from '../state/language.ts';
import { reloadKeepingGame, reportUnloaded } from '../state/lazyParts.ts';
import {
  closeDialog,
  type Layer,
  leaveScreen,
  SHARED_DIALOGS,
  type SharedDialog,
  tableScreen,
  useNavigation,
} from '../state/navigation.ts';

/** A second error within this time shows that drawing afresh does not help. */
const SOON_MS = 5000;

interface RecoveryProps {
  readonly children: ReactNode;
}

interface RecoveryState {
  readonly attempt: number;
  readonly failed: boolean;
}

/** The last resort after a rendering error: it draws the page afresh, and failing that says what happened. */
class Recovery extends Component<RecoveryProps, RecoveryState> {
  override state: RecoveryState = { attempt: 0, failed: false };
  #failedAt = Number.NEGATIVE_INFINITY;

  static getDerivedStateFromError(): Partial<RecoveryState> {
    return { failed: true };
  }

  override componentDidCatch(): void {
    if (performance.now() - this.#failedAt > SOON_MS) {
      this.#failedAt = performance.now();
      // The open dialog may have caused the error.
      closeDialog();
      this.setState(({ attempt }) => ({ attempt: attempt + 1, failed: false }));
    }
  }

  override render(): ReactNode {
    if (!this.state.failed) {
      return <Fragment key={this.state.attempt}>{this.props.children}</Fragment>;
    }
    return (
      <main className="broken">
        <h1>{i18next.t('page.broken.title')}</h1>
        <p role="alert">{i18next.t('page.broken.text')}</p>
        <button type="button" className="button primary" onClick={reloadKeepingGame}>
          {i18next.t('page.retry')}
        </button>
      </main>
    );
  }
}

const DIALOGS: Record<SharedDialog, ComponentType<GameProps>> = {
  menu: lazy(() => import('../screens/menu/MenuDialog.tsx')),
  share: lazy(() => import('../screens/menu/ShareDialog.tsx')),
  play: lazy(() => import('../screens/play/PlayDialog.tsx')),
  learn: lazy(() => import('../screens/learn/LearnDialog.tsx')),
  saves: lazy(
    async () => (await Promise.all([import('../screens/saves/SavesDialog.tsx'), loadTextsApart('backup')]))[0],
  ),
  unsaved: lazy(() => import('../screens/saves/UnsavedDialog.tsx')),
  online: lazy(() => import('../screens/online/GoOnlineDialog.tsx')),
  settings: lazy(() => import('../screens/menu/SettingsDialog.tsx')),
  help: lazy(() => import('../screens/menu/HelpDialog.tsx')),
  position: lazy(() => import('../screens/menu/PositionDialog.tsx')),
};

function giveUp(): void {
  closeDialog();
  reportUnloaded();
}

function LayerDialog({ layer: { screen, dialog } }: { readonly layer: Layer }): ReactNode {
  const game = useStore(screen.game);
  if (!dialog) {
    return screen.page && <CloseDialog value={leaveScreen}>{screen.page()}</CloseDialog>;
  }
  const shared = SHARED_DIALOGS.find((name) => name === dialog);
  const Shared = shared && DIALOGS[shared];
  const own = dialog === 'unsaved' ? tableScreen()?.unsafeDialog : screen.dialogs?.[dialog];
  return (
    <ErrorBoundary key={shared ?? dialog} onFailure={giveUp}>
      {own ? own() : Shared && <Shared game={game} />}
    </ErrorBoundary>
  );
}

function Layers(): ReactElement | undefined {
  const layers = useNavigation((navigation) => navigation.layers);
  const top = layers.at(-1);
  const withTable = layers.findLast(({ screen }) => !screen.page);
  return (
    withTable && (
      <Frame screen={withTable.screen}>
        {layers.map(({ key, screen }) => (
          <Fragment key={key}>{screen.background?.()}</Fragment>
        ))}
        {/* A dialog under a lesson is only hidden, so that it comes back with its folds and choices as they were. */}
        {layers.map((layer) => (
          <Activity key={layer.key} mode={layer === top ? 'visible' : 'hidden'}>
            <LayerDialog layer={layer} />
          </Activity>
        ))}
      </Frame>
    )
  );
}

export function Page(): ReactElement {
  return (
    <Recovery>
      <CloseDialog value={closeDialog}>
        <Layers />
      </CloseDialog>
    </Recovery>
  );
}
