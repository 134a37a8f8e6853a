import { useEffect, useState } from 'react';
import type { BlockGame } from './uiState.ts';

/** The fewest moves that solve this Solitaire, once its set-up is made. It is a nicety, so a failure is not told. */
export function usePar({ connection }: BlockGame, isSetUp: boolean): number | null {
  const [par, setPar] = useState<number | null>(null);
  useEffect(() => {
    let wanted = true;
    setPar(null);
    if (isSetUp) {
      void connection.send({ type: 'par' }).then((reply) => wanted && reply.ok && setPar(reply.par ?? null));
    }
    return () => {
      wanted = false;
    };
  }, [connection, isSetUp]);
  return par;
}
