import { useState } from 'react';
import type { CueFeed } from '../../presenter/cues.ts';
import type { BlockEvent } from '../../rules/foldalatti/state.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import { useCelebration } from '../table/celebration.ts';
import { useMotion } from '../table/motion.ts';
import { useTable } from '../table/tableState.ts';
import { celebrationOf } from './celebration.ts';
import type { BlockPerformer } from './performer.ts';
import { isCutaway, type Posture } from './posture.ts';

/** The posture that a game's last move is acted in, given the one before it. */
const FOR_LAST_MOVE = {
  standing: 'standing',
  closeStanding: 'closeStanding',
  inHand: 'standing',
  xray: 'xray',
  cutaway: 'cutaway',
  closeCutaway: 'closeCutaway',
  levelCutaway: 'levelCutaway',
  slowPush: 'cutaway',
  oneBore: 'cutaway',
} as const;

/**
 * Celebrates a win, and gives the posture that the block should have. The page may want it opened at the end, but until
 * the celebration is over it stays as it was played, or is taken in the hand if the underside decided.
 */
export function useCelebratingPosture(
  feed: CueFeed<BlockView, BlockEvent>,
  performer: BlockPerformer,
  wished: Posture,
): Posture {
  useCelebration(feed, performer, () => celebrationOf(performer));
  const celebrating = useTable((table) => table.celebrating);
  const [played, setPlayed] = useState(FOR_LAST_MOVE[wished.is]);
  if (!feed.latest().view.standing?.ending && played !== FOR_LAST_MOVE[wished.is]) {
    setPlayed(FOR_LAST_MOVE[wished.is]);
  }

  // This goes by what has been shown, so that the camera keeps still until the last peg is in.
  const [undersideDecided, setUndersideDecided] = useState(false);
  useMotion('drawing', () => {
    const now = Boolean(performer.view.standing?.ending?.counted.under.length);
    if (now !== undersideDecided) {
      setUndersideDecided(now);
    }
    return false;
  });

  const isTipped = undersideDecided && (!isCutaway(played) || wished.is === 'inHand');
  return celebrating ? { is: isTipped ? 'inHand' : played } : wished;
}
