import { createContext, type ReactElement, Suspense, useEffect, useState } from 'react';
import { prefersReducedMotion } from '../../../device/reducedMotion.ts';
import type { FinishedGame } from '../../../device/results.ts';
import { CELEBRATION_SECONDS } from '../../../scene/table/celebration.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { ErrorBoundary } from '../../kit/loading.tsx';
import { type GameProps, type ResultProps, useGameState } from '../../state/activeGame.ts';
import { reportUnloaded } from '../../state/lazyParts.ts';
import { tableSaveId } from '../../state/navigation.ts';
import { useDepartures } from './departures.ts';

/** A game adds to its players' running score, unless this is null. */
export type Scoring = Pick<FinishedGame, 'playedIn'> | null;

export const ScoringNow = createContext<Scoring>(null);

/** The page is not at rest while the card is on its way. */
const COMING = <div aria-busy hidden />;

/** Lets the table celebrate first, if the last move was made just now. */
function AfterCelebration({ game, saveId, celebrates }: ResultProps & { readonly celebrates: boolean }): ReactElement {
  const [waiting, setWaiting] = useState(
    () => celebrates && !prefersReducedMotion() && useTable.getState().surface === 'ready',
  );
  const { pace } = game.presenter;
  useEffect(() => {
    const mounted = new AbortController();
    void pace.pause(1000 * CELEBRATION_SECONDS, mounted.signal).then(() => mounted.signal.aborted || setWaiting(false));
    return () => mounted.abort();
  }, [pace]);
  const { Result } = game.gameUi;
  return (
    <ErrorBoundary onFailure={reportUnloaded}>
      <Suspense fallback={COMING}>{waiting ? COMING : Result && <Result game={game} saveId={saveId} />}</Suspense>
    </ErrorBoundary>
  );
}

/** The result card of a game that was played here or online. */
export function ResultSlot({ game, scoring }: GameProps & { readonly scoring: Scoring }): ReactElement | null {
  const { shown } = useGameState(game);
  const { replaced, borrowed } = useDepartures();
  return shown.toMove === null ? (
    <ScoringNow value={replaced.length + borrowed.length === 0 ? scoring : null}>
      <AfterCelebration game={game} saveId={tableSaveId() ?? null} celebrates={shown.events.length > 0} />
    </ScoringNow>
  ) : null;
}
