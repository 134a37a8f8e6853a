import { useLayoutEffect, useMemo } from 'react';
import { prefersReducedMotion } from '../../device/reducedMotion.ts';
import type { CueFeed } from '../../presenter/cues.ts';
import { CuePlayer, type Performer } from './cuePlayer.ts';
import { requestFrame, useMotion } from './motion.ts';

/** Long enough to end any motion within one frame. */
const AT_ONCE = 60;

/** Has a performer follow a feed: at its speed, and at once under reduced motion or in a hidden tab. */
export function useCues<View, Event>(feed: CueFeed<View, Event>, performer: Performer<View, Event>): void {
  const player = useMemo(() => new CuePlayer(performer, (serial) => feed.shown(serial)), [feed, performer]);

  useLayoutEffect(() => {
    // A hidden tab draws no frames, and the game must not wait for one.
    const skipIfHidden = (): void => {
      if (document.hidden) {
        player.skip();
      }
      requestFrame();
    };
    const unsubscribe = feed.subscribe((cue) => {
      player.take(cue);
      skipIfHidden();
    });
    player.take({ ...feed.latest(), kind: 'snap' });
    document.addEventListener('visibilitychange', skipIfHidden);
    requestFrame();
    return () => {
      unsubscribe();
      document.removeEventListener('visibilitychange', skipIfHidden);
      // Or it would be let go into the next game on the table.
      performer.breakOff?.();
      player.skip();
    };
  }, [feed, player, performer]);

  useMotion('pieces', (seconds) => {
    const reducedMotion = prefersReducedMotion();
    if (reducedMotion) {
      player.skip();
    }
    const paced = reducedMotion ? AT_ONCE : seconds * feed.speed();
    return player.advance(performer.handled ? seconds : paced);
  });
}
