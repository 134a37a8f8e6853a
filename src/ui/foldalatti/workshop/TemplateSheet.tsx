import { Ruler as RulerIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { centresOf, type Sizes } from '../../../workshop/sizes.ts';
import { TEMPLATE } from '../../../workshop/template.ts';
import { Sheet } from '../../kit/paper.tsx';
import { useLengths } from './lengths.ts';
import { ForDowel } from './notes.tsx';

const { side, strip, room, ruler } = TEMPLATE;
const MILLIMETRES = Array.from({ length: ruler + 1 }, (_, length) => length);
/** How far a cross reaches beyond its circle. */
const OVERSHOOT = 1.5;

function tickAt(length: number): number {
  if (length % 10 === 0) {
    return 4;
  }
  return length % 5 === 0 ? 3 : 1.8;
}

/** It runs along the x axis, with its ticks and figures below. */
function Ruler({ transform }: { readonly transform: string }): ReactElement {
  return (
    <g transform={transform}>
      <path d={`M0 0H${ruler}${MILLIMETRES.map((length) => `M${length} 0v${tickAt(length)}`).join('')}`} />
      {MILLIMETRES.filter((length) => length % 10 === 0).map((length) => (
        <text key={length} x={length} y={6.9}>
          {length}
        </text>
      ))}
    </g>
  );
}

export function TemplateSheet({ sizes: { dowel, block } }: { readonly sizes: Sizes }): ReactElement {
  const { t } = useTranslation();
  const { mm } = useLengths();
  const values = { ruler: mm(ruler), outline: mm(block.width, block.width), pitch: mm(block.pitch) };
  const inset = (room - block.width) / 2;
  const rulerStart = (room - ruler) / 2;
  const arm = dowel / 2 + OVERSHOOT;
  return (
    <Sheet title={t('workshop.template.title')} className="workshop">
      <ForDowel dowel={dowel} />
      <p className="workshop-box">
        <RulerIcon aria-hidden />
        <span>
          <strong>{t('workshop.template.scale')}</strong> {t('workshop.template.check', values)}
        </span>
      </p>
      <p>{t('workshop.template.use', values)}</p>
      <p className="workshop-on-screen">{t('workshop.template.onScreen')}</p>
      <svg
        className="workshop-figure workshop-template"
        role="img"
        aria-label={t('workshop.template.picture', values)}
        width={`${side}mm`}
        height={`${side}mm`}
        viewBox={`0 0 ${side} ${side}`}
        fontSize={3}
        strokeWidth={0.15}
      >
        <Ruler transform={`translate(${strip + rulerStart} ${room + 1})`} />
        <Ruler transform={`translate(${strip - 1} ${rulerStart}) rotate(90)`} />
        <g transform={`translate(${strip + inset} ${inset})`}>
          <rect width={block.width} height={block.width} strokeWidth={0.25} />
          {centresOf(block).map(({ x, y }) => (
            <g key={`${x} ${y}`}>
              <circle cx={x} cy={y} r={dowel / 2} />
              <path d={`M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`} />
            </g>
          ))}
        </g>
      </svg>
    </Sheet>
  );
}
