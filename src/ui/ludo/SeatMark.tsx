import type { ReactElement } from 'react';
import type { Seat } from '../../rules/ludo/board.ts';
import { MARKS, PAINTS, svgPoints } from '../../scene/ludo/colours.ts';
import './scores.css';

/** A pawn's head from above, of radius 1, to go inside an `svg`. */
export function PawnHead({ colour }: { readonly colour: Seat }): ReactElement {
  const { main, dark, mark } = PAINTS[colour];
  return (
    <>
      <circle r="0.94" fill={main} stroke={dark} strokeWidth="0.12" />
      <polygon points={svgPoints(MARKS[colour])} transform="scale(0.62)" fill={mark} />
    </>
  );
}

export function SeatMark({ colour }: { readonly colour: Seat }): ReactElement {
  return (
    <svg className="seat-mark" viewBox="-1 -1 2 2" aria-hidden="true">
      <PawnHead colour={colour} />
    </svg>
  );
}
