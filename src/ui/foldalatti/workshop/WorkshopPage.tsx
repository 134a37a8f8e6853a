import { type ReactElement, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DIAMETER, readDiameter } from '../../../workshop/diameter.ts';
import { SCENE_DOWEL, type Sizes, sizesFor } from '../../../workshop/sizes.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { Paper, PrintButton } from '../../kit/paper.tsx';
import { DrawingSheet } from './DrawingSheet.tsx';
import { PartsSheet, StepsSheet } from './instructions.tsx';
import { LeafletSheet } from './LeafletSheet.tsx';
import { useLengths } from './lengths.ts';
import { TemplateSheet } from './TemplateSheet.tsx';
import './workshop.css';

function Plans({ sizes }: { readonly sizes: Sizes }): ReactElement {
  return (
    <>
      <PartsSheet sizes={sizes} />
      <DrawingSheet sizes={sizes} />
      <StepsSheet sizes={sizes} />
      <TemplateSheet sizes={sizes} />
    </>
  );
}

export function WorkshopPage(): ReactElement {
  const { t } = useTranslation();
  const { mm, figure } = useLengths();
  const [typed, setTyped] = useState(String(SCENE_DOWEL));
  const note = useId();
  const diameter = readDiameter(typed);
  const sizes = diameter.ok ? sizesFor(diameter.value) : null;
  const range = { least: mm(DIAMETER.least), most: mm(DIAMETER.most), example: figure(SCENE_DOWEL - 0.1) };
  return (
    <Dialog title={t('workshop.title')} size="whole" buttons={<PrintButton isPrimary />}>
      {/* The field keeps the arrow keys to itself, so the sheets need a focus of their own to scroll by. */}
      <DialogBody textOnly>
        <div className="workshop-choice">
          <p>{t('workshop.about')}</p>
          <label>
            {t('workshop.diameter.label')}
            <input
              type="text"
              inputMode="decimal"
              autoComplete="off"
              value={typed}
              aria-invalid={!diameter.ok}
              aria-describedby={note}
              onChange={(event) => setTyped(event.target.value)}
            />
          </label>
          <div id={note}>
            {sizes && (
              <p>
                {t('workshop.diameter.gives', {
                  ...range,
                  block: mm(sizes.block.width, sizes.block.width, sizes.block.height),
                })}
              </p>
            )}
            {!diameter.ok && (
              <p className="warning" role="alert">
                {t(`workshop.diameter.${diameter.error}`, range)} {t('workshop.diameter.onlyLeaflet')}
              </p>
            )}
          </div>
        </div>
        <Paper>
          {/* Plans for an earlier diameter could be printed by mistake, so none are kept. */}
          {sizes && <Plans sizes={sizes} />}
          <LeafletSheet />
        </Paper>
      </DialogBody>
    </Dialog>
  );
}
