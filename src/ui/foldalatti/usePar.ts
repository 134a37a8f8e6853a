import { useEffect, useState } from 'react';
import { think } from '../../device/think.ts';
import { SET_UP } from '../../rules/foldalatti/modes.ts';
import type { GameRecord } from '../../rules/record/record.ts';

/** The fewest moves that solve this Solitaire, once its set-up is made. */
export function usePar({ format, game, options, moves }: GameRecord): number | null {
  const setUp = moves.length >= SET_UP ? moves.slice(0, SET_UP).join(' ') : null;
  const [par, setPar] = useState<number | null>(null);
  useEffect(() => {
    const leaving = new AbortController();
    setPar(null);
    if (setUp) {
      // Par is a nicety: without it the puzzle plays as well.
      think((api) => api.par({ format, game, options, moves: setUp.split(' ') }), leaving.signal).then(
        (found) => leaving.signal.aborted || setPar(found),
        () => undefined,
      );
    }
    return () => leaving.abort();
  }, [format, game, options, setUp]);
  return par;
}
