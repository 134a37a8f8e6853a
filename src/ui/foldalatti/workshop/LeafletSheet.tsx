import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BORE_DEPTH, type Bore } from '../../../rules/foldalatti/bores.ts';
import { MODE_NAMES, MODES, type Mode, SET_UP } from '../../../rules/foldalatti/modes.ts';
import { PEGS, TURN_LIMIT } from '../../../rules/foldalatti/options.ts';
import { LEAST_ON_EACH_FACE } from '../../../rules/foldalatti/verdicts.ts';
import { SCENE_DOWEL, sizesFor } from '../../../workshop/sizes.ts';
import { Sheet } from '../../kit/paper.tsx';
import { ChokingHazard } from './notes.tsx';
import { SawnBore } from './SawnBore.tsx';

const STEPS = ['start', 'push', 'look', 'stop'] as const;
const VARIATIONS = ['noRepeat', 'turning', 'pattern'] as const;
/** These differ too much for a row of the table. */
const MODES_APART = ['encircle', 'solitaire'] as const;
const TABLE_MODES = MODE_NAMES.filter((mode) => !MODES_APART.some((apart) => apart === mode));

/** One bore after each push, until the first peg falls. */
const PUSHES: readonly Bore[] = [
  ['red'],
  ['black', 'red'],
  ['black', 'black', 'red'],
  ['red', 'black', 'black', 'red'],
];

function describeMode(t: TFunction, mode: Mode): string {
  const { captivesToWin: captives = 0, opening } = MODES[mode];
  return t(`workshop.leaflet.mode.${mode}`, { captives, opening, least: LEAST_ON_EACH_FACE, setUp: SET_UP });
}

function describeFall(t: TFunction, mode: Mode): string {
  const { ownFate, opposingFate } = MODES[mode];
  const [own, opposing] = [t(`workshop.leaflet.fate.${ownFate}`), t(`workshop.leaflet.fate.${opposingFate}`)];
  return ownFate === opposingFate ? own : t('workshop.leaflet.fates', { own, opposing });
}

function Pushes(): ReactElement {
  const { t } = useTranslation();
  const sizes = sizesFor(SCENE_DOWEL);
  const { dowel, pegLength, block } = sizes;
  const [slab, step] = [2 * dowel, 2.6 * dowel];
  return (
    <svg
      className="workshop-figure"
      role="img"
      aria-label={t('workshop.leaflet.picture')}
      viewBox={`${-step / 2} ${-dowel} ${PUSHES.length * step} ${block.height + pegLength + 1.6 * dowel}`}
      fontSize={0.7 * dowel}
      strokeWidth={dowel / 16}
    >
      {PUSHES.map((pegs, index) => (
        <g key={pegs.length} transform={`translate(${index * step})`}>
          <text y={-0.3 * dowel}>{pegs.length}</text>
          <rect className="wood" x={-slab / 2} width={slab} height={block.height} />
          <SawnBore sizes={sizes} pegs={pegs} x={0} y={0} />
        </g>
      ))}
    </svg>
  );
}

export function LeafletSheet(): ReactElement {
  const { t } = useTranslation();
  const values = {
    pegs: PEGS.usual,
    depth: BORE_DEPTH,
    opening: MODES.capture.opening,
    turnLimit: TURN_LIMIT.usual,
    first: t('block.mode.capture.name'),
  };
  return (
    <Sheet title={t('workshop.leaflet.title')} className="workshop workshop-leaflet">
      <div className="workshop-beside">
        <div>
          <p>{t('workshop.leaflet.about', values)}</p>
          <p>{t('workshop.leaflet.bore', values)}</p>
        </div>
        <Pushes />
      </div>
      <h4>{t('workshop.leaflet.play')}</h4>
      <ol>
        {STEPS.map((step) => (
          <li key={step}>{t(`workshop.leaflet.step.${step}`, values)}</li>
        ))}
      </ol>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('workshop.leaflet.way')}</th>
            <th scope="col">{t('workshop.leaflet.fallen')}</th>
            <th scope="col">{t('workshop.leaflet.look')}</th>
            <th scope="col">{t('workshop.leaflet.end')}</th>
          </tr>
        </thead>
        <tbody>
          {TABLE_MODES.map((mode) => (
            <tr key={mode}>
              <th scope="row">{t(`block.mode.${mode}.name`)}</th>
              <td className="workshop-fall" data-heading={t('workshop.leaflet.fallen')}>
                {describeFall(t, mode)}
              </td>
              <td data-heading={t('workshop.leaflet.look')}>
                {t(MODES[mode].look ? 'workshop.leaflet.yes' : 'workshop.leaflet.no')}
              </td>
              <td>{describeMode(t, mode)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {MODES_APART.map((mode) => (
        <p key={mode}>
          <strong>{t(`block.mode.${mode}.name`)}.</strong> {describeMode(t, mode)}
        </p>
      ))}
      <div>
        <strong>{t('workshop.leaflet.variations')}</strong>
        <ul>
          {VARIATIONS.map((name) => (
            <li key={name}>{t(`workshop.leaflet.${name}`)}</li>
          ))}
        </ul>
      </div>
      <ChokingHazard />
      <p>
        <small>{t('workshop.leaflet.rulings')}</small>
      </p>
    </Sheet>
  );
}
