import type { BoardId } from '../../rules/ludo/track.ts';
import type { Weights } from './network.ts';
import weights40 from './weights40.json' with { type: 'json' };
import weights52 from './weights52.json' with { type: 'json' };

/** Each board has weights of its own, so that learning one never weakens play on the other. */
export const WEIGHTS: Readonly<Record<BoardId, Weights>> = {
  52: Float64Array.from(weights52),
  40: Float64Array.from(weights40),
};
