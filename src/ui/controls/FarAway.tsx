import { lazy, type ReactElement } from 'react';
import { ErrorBoundary } from '../frame/ErrorBoundary.tsx';
import { type ChosenSeat, isFar } from '../games/chosenSeats.ts';
import { reportUnloaded } from '../messages/notices.ts';

const FarAwayNote = lazy(() => import('../online/FarAwayNote.tsx'));

/** A line under a chooser's seats, while any of them is for someone far away. */
export function FarAway({ seats }: { readonly seats: readonly (ChosenSeat | null)[] }): ReactElement | null {
  return seats.some(isFar) ? (
    <ErrorBoundary onFailure={reportUnloaded}>
      <FarAwayNote />
    </ErrorBoundary>
  ) : null;
}
