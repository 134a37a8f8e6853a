// The means of a dimensioned drawing. Everything is placed in the set's own millimetres.
import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { letterOf, type PartName } from '../../../workshop/parts.ts';
import type { Point } from '../../../workshop/sizes.ts';
import { useLengths } from './lengths.ts';

/** How many of the set's millimetres make one on the paper. It keeps lines and figures one size for every dowel. */
const Unit = createContext(1);

/** On the paper, in mm. */
const VIEW = { width: 86, block: 50 } as const;
const FIRST_LINE = 6;
const LINE_SPACING = 7;

interface ViewProps {
  readonly caption: string;
  readonly blockWidth: number;
  readonly height: number;
  /** The point that lies in the middle. */
  readonly middle: Point;
  readonly children: ReactNode;
}

export function View({ caption, blockWidth, height, middle, children }: ViewProps): ReactElement {
  const unit = blockWidth / VIEW.block;
  const width = VIEW.width * unit;
  return (
    <figure>
      <svg
        className="workshop-figure"
        role="img"
        aria-label={caption}
        viewBox={`${middle.x - width / 2} ${middle.y - height / 2} ${width} ${height}`}
        fontSize={3.7 * unit}
        strokeWidth={0.35 * unit}
      >
        <Unit value={unit}>{children}</Unit>
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

interface DimensionProps {
  readonly side: 'above' | 'below' | 'left' | 'right';
  /** Where the measured edge lies: its y if the dimension is above or below it, and otherwise its x. */
  readonly edge: number;
  /** Each step from one of these to the next gets its length. */
  readonly stops: readonly number[];
  /** 1 is the second line out from the edge. */
  readonly tier?: number;
  readonly isDiameter?: boolean;
}

/** Its figures are worked out from its ends, so that they cannot disagree with the picture. */
export function Dimension({ side, edge, stops, tier = 0, isDiameter }: DimensionProps): ReactElement {
  const unit = use(Unit);
  const { figure } = useLengths();
  const isUpright = side === 'left' || side === 'right';
  const outward = side === 'above' || side === 'left' ? -unit : unit;
  const line = edge + outward * (FIRST_LINE + tier * LINE_SPACING);
  // An upright one is drawn level and turned, so that it reads from the right, as on any drawing.
  const along = stops.map((stop) => (isUpright ? -stop : stop)).sort((one, other) => one - other);
  const marks = along.map(
    (at) => `M${at} ${edge + outward}V${line + outward * 1.2}M${at - unit} ${line + unit}l${2 * unit} ${-2 * unit}`,
  );
  return (
    <g transform={isUpright ? 'rotate(-90)' : undefined} strokeWidth={0.16 * unit}>
      <path d={`M${Math.min(...along)} ${line}H${Math.max(...along)}${marks.join('')}`} />
      {along.slice(1).map((end, index) => {
        const start = along[index] ?? end;
        return (
          // A diameter's figure is longer than its line, so it stands clear of the marks.
          <text key={end} x={(start + end) / 2} y={isDiameter ? line + outward * 2.2 : line - 1.2 * unit}>
            {`${isDiameter ? 'Ø\u00a0' : ''}${figure(end - start)}`}
          </text>
        );
      })}
    </g>
  );
}

interface CalloutProps extends Point {
  readonly part: PartName;
  /** Where the letter stands, in mm of paper from the point that it names. Without it, it stands on that point. */
  readonly away?: readonly [number, number];
}

export function Callout({ part, x, y, away }: CalloutProps): ReactElement {
  const unit = use(Unit);
  const [across, down] = away ?? [0, 0];
  const at = { x: x + across * unit, y: y + down * unit };
  return (
    <g strokeWidth={0.2 * unit}>
      <path d={`M${x} ${y}L${at.x} ${at.y}`} />
      <circle className="black" cx={x} cy={y} r={0.45 * unit} />
      <circle className="white" cx={at.x} cy={at.y} r={2.7 * unit} />
      <text x={at.x} y={at.y + 1.3 * unit} fontWeight={700}>
        {letterOf(part)}
      </text>
    </g>
  );
}
