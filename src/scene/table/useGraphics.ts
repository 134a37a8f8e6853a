import { useCallback, useState } from 'react';
import { detectGraphics, type Graphics } from './graphics.ts';

/** A device that loses so many canvases within so many milliseconds cannot keep one. */
const HOPELESS = { losses: 3, within: 120_000 } as const;

interface TableGraphics {
  readonly graphics: Graphics;
  /** Counts the canvases that have been replaced. */
  readonly replaced: number;
  /** The canvas is lost for good: there is to be a new one, or else the flat board. */
  replace(): void;
  doWithout(): void;
}

/** What draws the table, as canvases fail or are lost. */
export function useGraphics(): TableGraphics {
  const [graphics, setGraphics] = useState(detectGraphics);
  const [losses] = useState<number[]>([]);
  const [replaced, setReplaced] = useState(0);
  const doWithout = useCallback(() => setGraphics('none'), []);
  const replace = useCallback(() => {
    const now = performance.now();
    setReplaced(losses.push(now));
    const isHopeless = losses.filter((time) => now - time < HOPELESS.within).length >= HOPELESS.losses;
    // After a crash the browser may draw in software, or not at all.
    setGraphics(isHopeless ? 'none' : detectGraphics());
  }, [losses]);
  return { graphics, replaced, replace, doWithout };
}
