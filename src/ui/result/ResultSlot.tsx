import { type ReactElement, Suspense, useEffect, useState } from 'react';
import { prefersReducedMotion } from '../../device/reducedMotion.ts';
import { pauseFor } from '../../presenter/pacing.ts';
import { CELEBRATION_SECONDS } from '../../scene/table/celebration.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { ErrorBoundary } from '../frame/ErrorBoundary.tsx';
import { useGameState } from '../games/activeGame.ts';
import type { GameProps, ResultProps } from '../games/gameUi.ts';
import { reportUnloaded } from '../messages/notices.ts';
import type { Driver } from '../navigation/driver.ts';

/** The page is not at rest while the card is on its way. */
const COMING = <div aria-busy hidden />;

/** Lets the table celebrate first, if the last move was made just now. */
function AfterCelebration({ game, saveId, celebrates }: ResultProps & { readonly celebrates: boolean }): ReactElement {
  const [waiting, setWaiting] = useState(
    () => celebrates && !prefersReducedMotion() && useTable.getState().surface === 'ready',
  );
  useEffect(() => {
    const mounted = new AbortController();
    void pauseFor(1000 * CELEBRATION_SECONDS, mounted.signal).then(() => mounted.signal.aborted || setWaiting(false));
    return () => mounted.abort();
  }, []);
  const { Result } = game.gameUi;
  return (
    <ErrorBoundary onFailure={reportUnloaded}>
      <Suspense fallback={COMING}>{waiting ? COMING : Result && <Result game={game} saveId={saveId} />}</Suspense>
    </ErrorBoundary>
  );
}

/** The result card of a game that was played here or online. A lesson or a replay has none. */
export function ResultSlot({ game, driver }: GameProps & { readonly driver: Driver }): ReactElement | null {
  const { shown } = useGameState(game);
  const { rematch, replay } = game.actions;
  return shown.toMove === null && (rematch || replay) ? (
    <AfterCelebration game={game} saveId={driver.saveId?.() ?? null} celebrates={shown.events.length > 0} />
  ) : null;
}
