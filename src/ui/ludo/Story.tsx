import { Ban, Footprints, House, LogOut, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { STAR, svgPoints } from '../../scene/ludo/colours.ts';
import { type Picture, storyOf } from '../../words/ludo/story.ts';
import { useGameState } from '../state/activeGame.ts';
import type { LudoProps } from './choosing.ts';
import { DieFace } from './DieFace.tsx';
import { PawnHead, SeatMark } from './SeatMark.tsx';
import './story.css';

const ICONS = { entered: LogOut, walked: Footprints, home: House, passed: Ban, again: RotateCw };

function Pictured({ picture }: { readonly picture: Picture }): ReactElement {
  if (picture.is === 'die') {
    return <DieFace value={picture.value} />;
  }
  if (picture.is === 'captured') {
    return (
      <svg viewBox="-1 -1 2 2" data-is="captured" aria-hidden="true">
        {[0, 36].map((turn) => (
          <polygon key={turn} points={svgPoints(STAR)} transform={`rotate(${turn}) scale(1.15)`} />
        ))}
        <g transform="rotate(140) scale(0.58)">
          <PawnHead colour={picture.colour} />
        </g>
      </svg>
    );
  }
  const Icon = ICONS[picture.is];
  return <Icon data-is={picture.is} />;
}

/** What has happened since the last press at this device. A screen reader has the status line's sentences instead. */
export function Story({ game }: LudoProps): ReactElement {
  const { earlier, shown } = useGameState(game);
  return (
    <span className="ludo-story" aria-hidden>
      {storyOf([...earlier, shown]).map(({ seat, pictures }, turn) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: they hold no state, and two turns can be alike.
        <span key={turn} data-seat={seat}>
          <SeatMark colour={seat} />
          {pictures.map((picture, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: as above.
            <Pictured key={index} picture={picture} />
          ))}
        </span>
      ))}
    </span>
  );
}
