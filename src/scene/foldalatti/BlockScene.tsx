import type { ReactElement } from 'react';
import type { CueFeed } from '../../match/cues.ts';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import type { BlockEvent } from '../../rules/foldalatti/state.ts';
import type { Faces } from '../../rules/foldalatti/verdicts.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';

export interface BlockSceneProps {
  readonly feed: CueFeed<BlockView, BlockEvent>;
  readonly tipped: boolean;
  readonly xray: boolean;
  /** An offered rod lights up, to be tapped; a held one hovers over the block. */
  readonly rod: 'resting' | 'offered' | 'held';
  /** The hole that a pointer, the focus or a computer points at: a ghost peg or the held rod shows there. */
  readonly aim: Hole | null;
  /** The colour of the next push, if there is one: the ghost's, and the supply that is marked. */
  readonly colour: Colour | null;
  /** Holes that a hint or a lesson lights, beside those that the view does. */
  readonly lit: Faces;
  /** In a memory game the camera stays above the block, and trying to go under calls this. */
  readonly onBelowRefused: (() => void) | null;
}

export function BlockScene(_props: BlockSceneProps): ReactElement | null {
  return null;
}
