import { Redo } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Variation } from '../../../lessons/topics.ts';
import { BORE_DEPTH, type Colour } from '../../../rules/foldalatti/bores.ts';
import { type Hole, holeAt } from '../../../rules/foldalatti/holes.ts';
import { Grid } from '../Grid.tsx';
import { PegMark } from '../PegMark.tsx';
import { PLACES } from '../places.ts';

const PUSHES = ['one', 'two', 'three', 'four'] as const;

/** One bore cut open, after each of four pushes: a red peg, and black ones after it. */
export function BoreDiagram(): ReactElement {
  const { t } = useTranslation();
  return (
    <ol className="bore-diagram">
      {PUSHES.map((push, redDepth) => (
        <li key={push}>
          <svg viewBox="0 0 48 68" aria-hidden="true">
            <rect x="2" y="2" width="44" height="46" rx="4" fill="var(--wood)" />
            <rect x="17" y="2" width="14" height="46" fill="var(--hole)" />
            {PUSHES.slice(0, redDepth + 1).map((peg, depth) => (
              <g
                key={peg}
                transform={depth < BORE_DEPTH ? `translate(24 ${9.7 + depth * 15.3})` : 'translate(26 58) rotate(25)'}
              >
                <rect
                  x="-6"
                  y="-7.2"
                  width="12"
                  height="14.4"
                  rx="2"
                  fill={`var(--${depth === redDepth ? 'red' : 'black'})`}
                />
                {depth === redDepth && <circle r="2.8" fill="none" stroke="#f6c9b4" strokeWidth="1.2" />}
              </g>
            ))}
          </svg>
          {t(`guide.block.bore.${push}`)}
        </li>
      ))}
    </ol>
  );
}

const TOPS: Readonly<Partial<Record<Hole, Colour>>> = { a3: 'red', b3: 'red', b2: 'black', c1: 'black' };
const LATEST: readonly Hole[] = ['a3', 'b2'];

export function VariationDiagram({ variation }: { readonly variation: Variation }): ReactElement {
  const { t } = useTranslation();
  return variation === 'turning' ? (
    <span className="turned" role="img" aria-label={t('guide.block.turnedPicture')}>
      <Grid pegAt={(place) => TOPS[place]} />
      <Redo aria-hidden />
      <Grid pegAt={(place) => TOPS[holeAt(place, 1)]} />
    </span>
  ) : (
    <span className="grid" role="img" aria-label={t('guide.block.barredPicture')}>
      {PLACES.map((place) => (
        <span key={place} data-barred={LATEST.includes(place) || undefined}>
          <PegMark peg={TOPS[place] ?? 'any'} />
        </span>
      ))}
    </span>
  );
}
