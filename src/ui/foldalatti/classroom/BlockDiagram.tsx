import type { ReactElement } from 'react';
import { BORE_DEPTH, type Bores, type Colour } from '../../../rules/foldalatti/bores.ts';
import { columnOf, rowOf } from '../../../rules/foldalatti/holes.ts';
import { numberOf, PLACES } from '../places.ts';

/** A peg is a square of this side. */
const PEG = 10;
const PITCH = { across: 22, down: BORE_DEPTH * PEG + 4 };

/** Red is pale with a ring, and black is solid with a dot, so that they differ without colour too. */
function Peg({ colour, depth }: { readonly colour: Colour; readonly depth: number }): ReactElement {
  const isRed = colour === 'red';
  return (
    <g transform={`translate(0 ${depth * PEG})`} stroke="#000" strokeWidth="0.6">
      <rect x="1" y="0.9" width="8" height="8.2" rx="1.8" data-colour={colour} fill={isRed ? '#ffb3a7' : '#000'} />
      <circle cx="5" cy="5" r={isRed ? 2.1 : 1.2} fill={isRed ? 'none' : '#fff'} strokeWidth="0.8" />
    </g>
  );
}

export function PegSample({ colour }: { readonly colour: Colour }): ReactElement {
  return (
    <svg className="peg-sample" viewBox={`0 0 ${PEG} ${PEG}`} aria-hidden="true">
      <Peg colour={colour} depth={0} />
    </svg>
  );
}

interface BlockDiagramProps {
  readonly bores: Bores;
  /** What it shows, in words. With it, the holes wear their numbers. */
  readonly label?: string;
}

/** The three rows sawn open, the far one at the top. */
export function BlockDiagram({ bores, label }: BlockDiagramProps): ReactElement {
  const width = 3 * PITCH.across + 4;
  return (
    <svg className="block-diagram" viewBox={`0 0 ${width} ${3 * PITCH.down - 3}`} role="img" aria-label={label ?? ''}>
      {[0, 1, 2].map((row) => (
        <rect key={row} y={0.5 + row * PITCH.down} width={width} height={BORE_DEPTH * PEG} rx="1.5" fill="#efe2cb" />
      ))}
      {PLACES.map((hole) => (
        <g
          key={hole}
          transform={`translate(${(label ? 10 : 8) + columnOf(hole) * PITCH.across} ${0.5 + (2 - rowOf(hole)) * PITCH.down})`}
        >
          <rect width={PEG} height={BORE_DEPTH * PEG} fill="#fff" />
          <path d={`M0 0v${BORE_DEPTH * PEG}M${PEG} 0v${BORE_DEPTH * PEG}`} stroke="#000" strokeWidth="0.4" />
          {bores[hole].map((colour, depth) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a peg's depth is its identity here.
            <Peg key={depth} colour={colour} depth={depth} />
          ))}
          {label && (
            <text x="-3.6" y="8" fontSize="8" fontWeight="700" textAnchor="middle">
              {numberOf(hole)}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
