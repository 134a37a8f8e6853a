import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { centresOf, PLAY, type Sizes } from '../../../workshop/sizes.ts';

/** A millimetre of depth goes this far to the right, and this far up. */
const SLANT = { x: 0.36, y: 0.42 } as const;
const TOPS = ['red', 'white', 'black', 'white', 'red', 'black', 'black', 'red', 'white'];

/** Across, up, and away from the eye. */
type Triple = readonly [number, number, number];

function pointsOf(...corners: Triple[]): string {
  return corners.map(([x, up, away]) => `${x + away * SLANT.x},${-up - away * SLANT.y}`).join(' ');
}

function Box({ at: [x, y, z], size }: { readonly at: Triple; readonly size: Triple }): ReactElement {
  const [right, top, back] = [x + size[0], y + size[1], z + size[2]];
  return (
    <>
      <polygon className="white" points={pointsOf([x, y, z], [right, y, z], [right, top, z], [x, top, z])} />
      <polygon className="white" points={pointsOf([x, top, z], [right, top, z], [right, top, back], [x, top, back])} />
      <polygon
        className="wood"
        points={pointsOf([right, y, z], [right, y, back], [right, top, back], [right, top, z])}
      />
    </>
  );
}

/** It lies on the base, and points away from the eye. */
function LyingPeg({ x, dowel, length }: Readonly<Record<'x' | 'dowel' | 'length', number>>): ReactElement {
  const radius = dowel / 2;
  const degrees = (Math.atan2(-SLANT.y, SLANT.x) * 180) / Math.PI;
  return (
    <g className="red" transform={`translate(${x} ${-1.4 * radius}) rotate(${degrees})`}>
      <rect x={-radius} y={-radius} width={dowel + length * Math.hypot(SLANT.x, SLANT.y)} height={dowel} rx={radius} />
      <circle r={radius} />
    </g>
  );
}

/** The block on its stand, and a fallen peg. Nearer parts are drawn over farther ones. */
export function SetPicture({ sizes: { dowel, pegLength, block, stand } }: { readonly sizes: Sizes }): ReactElement {
  const { t } = useTranslation();
  const { board, gap, support, cheek, back } = stand;
  const depth = block.width;
  const [left, top] = [board + PLAY / 2, support + block.height];
  const [inner, outer] = [2 * board, 2 * board + gap];
  const [edge, height] = [depth / 50, top + depth * SLANT.y];
  return (
    <svg
      className="workshop-figure"
      role="img"
      aria-label={t('workshop.parts.picture')}
      viewBox={`${-edge} ${-height - edge} ${stand.width + depth * SLANT.x + 2 * edge} ${height + board + 2 * edge}`}
      strokeWidth={depth / 120}
    >
      <Box at={[0, -board, 0]} size={[stand.width, board, depth]} />
      <Box at={[0, 0, 0]} size={[board, cheek, depth]} />
      <Box at={[board, 0, 0]} size={[board, support, depth]} />
      <polygon
        className="white"
        points={pointsOf([inner, 0, 0], [outer, 0, 0], [outer, back, depth], [inner, back, depth])}
      />
      <LyingPeg x={inner + 0.4 * gap} dowel={dowel} length={pegLength} />
      <Box at={[outer, 0, 0]} size={[board, support, depth]} />
      <Box at={[left, support, 0]} size={[block.width, block.height, depth]} />
      <Box at={[outer + board, 0, 0]} size={[board, cheek, depth]} />
      <g transform={`matrix(1 0 ${SLANT.x} ${-SLANT.y} ${left} ${-top})`}>
        {centresOf(block).map(({ x, y }, index) => (
          <circle key={`${x} ${y}`} className={TOPS[index]} cx={x} cy={y} r={dowel / 2} />
        ))}
      </g>
    </svg>
  );
}
