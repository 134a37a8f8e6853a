import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BORE_DEPTH } from '../../../rules/foldalatti/bores.ts';
import { PEGS } from '../../../rules/foldalatti/options.ts';
import { dowelToBuy, END_TO_HOLD, letterOf, partsOf, SAW_CUT, SPARE_PEGS } from '../../../workshop/parts.ts';
import { looseBoreFor, type Sizes } from '../../../workshop/sizes.ts';
import { Sheet } from '../../kit/paper.tsx';
import { useLengths } from './lengths.ts';
import { ChokingHazard, ForDowel } from './notes.tsx';
import { SetPicture } from './SetPicture.tsx';

const FIT_STEPS = ['pegs', 'drill', 'test', 'mend', 'wait'] as const;
const BUILD_STEPS = ['pegs', 'block', 'drill', 'bores', 'stand', 'tray'] as const;

export function PartsSheet({ sizes }: { readonly sizes: Sizes }): ReactElement {
  const { t } = useTranslation();
  const { mm } = useLengths();
  return (
    <Sheet title={t('workshop.parts.title')} className="workshop">
      <ForDowel dowel={sizes.dowel} />
      <div className="workshop-beside">
        <div>
          <p>{t('workshop.parts.ours')}</p>
          <p>{t('workshop.parts.untried')}</p>
          <ChokingHazard />
        </div>
        <SetPicture sizes={sizes} />
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('workshop.parts.part')}</th>
            <th scope="col">{t('workshop.parts.count')}</th>
            <th scope="col">{t('workshop.parts.size')}</th>
            <th scope="col">{t('workshop.parts.material')}</th>
          </tr>
        </thead>
        <tbody>
          {partsOf(sizes).map(({ name, count, lengths, isRound }) => (
            <tr key={name}>
              <th scope="row">
                <span className="workshop-letter">{letterOf(name)}</span> {t(`workshop.part.${name}.name`)}
              </th>
              <td data-heading={t('workshop.parts.count')}>{count}</td>
              <td>{`${isRound ? 'Ø\u00a0' : ''}${mm(...lengths)}`}</td>
              <td>{t(`workshop.part.${name}.material`, { pegs: PEGS.usual, spare: SPARE_PEGS })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h4>{t('workshop.parts.buyTitle')}</h4>
      <p>{t('workshop.parts.buy', { length: mm(dowelToBuy(sizes)), cut: mm(SAW_CUT), end: mm(END_TO_HOLD) })}</p>
      <h4>{t('workshop.parts.toolsTitle')}</h4>
      <p>{t('workshop.parts.tools', { height: mm(sizes.block.height) })}</p>
    </Sheet>
  );
}

export function StepsSheet({ sizes }: { readonly sizes: Sizes }): ReactElement {
  const { t } = useTranslation();
  const { mm } = useLengths();
  const values = {
    depth: BORE_DEPTH,
    pegs: PEGS.usual,
    dowel: mm(sizes.dowel),
    loose: mm(Number(looseBoreFor(sizes.dowel).toFixed(1))),
    length: mm(sizes.pegLength),
    height: mm(sizes.block.height),
  };
  return (
    <Sheet title={t('workshop.steps.title')} className="workshop">
      <ForDowel dowel={sizes.dowel} />
      <h4>{t('workshop.fit.title')}</h4>
      <p>{t('workshop.fit.why', values)}</p>
      <ol>
        {FIT_STEPS.map((step) => (
          <li key={step}>{t(`workshop.fit.${step}`, values)}</li>
        ))}
      </ol>
      <p className="sheet-blank">{t('workshop.fit.found')}</p>
      <h4>{t('workshop.build.title')}</h4>
      <ol start={FIT_STEPS.length + 1}>
        {BUILD_STEPS.map((step) => (
          <li key={step}>{t(`workshop.build.${step}`, values)}</li>
        ))}
      </ol>
    </Sheet>
  );
}
