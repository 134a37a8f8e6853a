import type { ReactElement } from 'react';
import type { LudoView } from '../../rules/ludo/view.ts';
import { BOARD, PAWN, SQUARE } from '../../scene/ludo/dimensions.ts';
import { type Marks, markDecals } from '../../scene/ludo/marks.ts';
import { coatsOf, PICTURES } from '../../scene/ludo/pictures.ts';
import { restingPawns, slotOf } from '../../scene/ludo/restingPawns.ts';
import type { Decal } from '../../scene/table/decals.ts';
import { PawnHead } from './SeatMark.tsx';

const HALF = BOARD.width / 2;
const WHOLE = { x: -HALF, y: -HALF, width: BOARD.width, height: BOARD.width } as const;

function FlatDecal({ decal }: { readonly decal: Decal }): ReactElement {
  const { x, z, radius, core: [across, along] = [0, 0], colour, opacity, outline } = decal;
  const paint = colour.getStyle();
  return (
    <rect
      x={x - across - radius}
      y={z - along - radius}
      width={2 * (across + radius)}
      height={2 * (along + radius)}
      rx={radius}
      opacity={opacity}
      {...(outline ? { fill: 'none', stroke: paint, strokeWidth: outline } : { fill: paint })}
    />
  );
}

interface BoardDiagramProps {
  readonly view: LudoView;
  readonly marks: Marks;
  /** How many sides clockwise from the front the viewer sits. */
  readonly quarters?: number;
}

/** A position from straight above, as a picture that fills its parent. */
export function BoardDiagram({ view, marks, quarters = 0 }: BoardDiagramProps): ReactElement {
  const decals = markDecals(view, marks).map((decal, layer) => ({ decal, layer }));
  return (
    <svg viewBox={Object.values(WHOLE).join(' ')} width="100%" height="100%" aria-hidden="true">
      <g transform={`rotate(${-90 * quarters})`}>
        <rect {...WHOLE} rx={BOARD.corner} fill="#e3c08c" />
        {coatsOf(view.options).map((coat) => (
          <image key={coat} {...WHOLE} href={PICTURES[coat]} />
        ))}
        {decals.map(({ decal, layer }) => (
          <FlatDecal key={layer} decal={decal} />
        ))}
        {restingPawns(view).map((resting) => (
          <g
            key={slotOf(resting)}
            transform={`translate(${resting.point.map((squares) => squares * SQUARE).join(' ')}) scale(${1.1 * PAWN.footRadius * resting.scale})`}
          >
            <PawnHead colour={resting.colour} />
          </g>
        ))}
      </g>
    </svg>
  );
}
