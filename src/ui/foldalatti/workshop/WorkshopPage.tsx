import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { Paper, Sheet } from '../../kit/paper.tsx';

export function WorkshopPage(): ReactElement {
  const { t } = useTranslation();
  return (
    <Dialog title={t('workshop.title')} size="whole">
      <DialogBody>
        <Paper>
          <Sheet title={t('workshop.title')}>{null}</Sheet>
        </Paper>
      </DialogBody>
    </Dialog>
  );
}
