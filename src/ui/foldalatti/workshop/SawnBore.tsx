import type { ReactElement } from 'react';
import type { Colour } from '../../../rules/foldalatti/bores.ts';
import type { Point, Sizes } from '../../../workshop/sizes.ts';

interface SawnBoreProps extends Point {
  readonly sizes: Sizes;
  /** Top first. One too many is drawn falling. */
  readonly pegs: readonly Colour[];
}

/** A bore seen from the side, with the middle of its mouth at `x` and `y`. */
export function SawnBore({ sizes: { dowel, pegLength, block }, pegs, x, y }: SawnBoreProps): ReactElement {
  const placed = pegs.map((colour, index) => ({ colour, top: index * pegLength }));
  return (
    <g transform={`translate(${x - dowel / 2} ${y})`}>
      <rect className="white" width={dowel} height={block.height} />
      {placed.map(({ colour, top }) => (
        <rect
          key={top}
          className={colour}
          y={top}
          width={dowel}
          height={pegLength}
          rx={dowel / 14}
          transform={top < block.height ? undefined : `translate(0 ${dowel / 3}) rotate(14 ${dowel / 2} ${top})`}
        />
      ))}
    </g>
  );
}
