import { useEffect } from 'react';
import { create } from 'zustand';
import { think } from '../../device/think.ts';
import { goTo, isOver } from '../../match/match.ts';
import type { Session } from '../../match/session.ts';
import type { Review } from '../../players/thinking.ts';

/** The review of the game being replayed; null where there is none. */
export const useReview = create<{ review: Review | 'thinking' | null }>(() => ({ review: null }));

/** Has a finished game reviewed while its replay is open. */
export function useReviewing(session: Session): void {
  useEffect(() => {
    const whole = goTo(session.match, Number.POSITIVE_INFINITY);
    const leaving = new AbortController();
    if (isOver(whole) && whole.record.game === 'foldalatti' && whole.record.first) {
      useReview.setState({ review: 'thinking' });
      void think((api) => api.review(whole.record), leaving.signal)
        .catch(() => null)
        .then((review) => leaving.signal.aborted || useReview.setState({ review }));
    }
    return () => {
      leaving.abort();
      useReview.setState({ review: null });
    };
  }, [session]);
}
