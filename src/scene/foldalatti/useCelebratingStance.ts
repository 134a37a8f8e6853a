import { useState } from 'react';
import type { CueFeed } from '../../presenter/cues.ts';
import type { BlockEvent } from '../../rules/foldalatti/state.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import { useCelebration } from '../table/celebration.ts';
import { useTable } from '../table/tableState.ts';
import { celebrationOf } from './celebration.ts';
import type { BlockPerformer } from './performer.ts';
import { isCutaway, type Posture } from './posture.ts';

interface Stance {
  readonly tipped: boolean;
  readonly posture: Posture;
}

/**
 * Celebrates a win, and gives the stance that the block should have. The page may want it opened at the end, but until
 * the celebration is over it stays as it was played, tipped if the underside decided.
 */
export function useCelebratingStance(
  feed: CueFeed<BlockView, BlockEvent>,
  performer: BlockPerformer,
  wished: Stance,
): Stance {
  useCelebration(feed, performer, () => celebrationOf(performer));
  const celebrating = useTable((table) => table.celebrating);
  const [played, setPlayed] = useState(wished.posture);
  const ending = feed.latest().view.standing?.ending;
  if (!ending && played !== wished.posture) {
    setPlayed(wished.posture);
  }
  return celebrating
    ? { posture: played, tipped: !isCutaway(played) && Boolean(ending?.counted.under.length) }
    : wished;
}
