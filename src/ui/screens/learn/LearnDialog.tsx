import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { gameModules, readGamePart } from '../../state/gameModule.ts';
import './cards.css';

export default function LearnDialog(): ReactElement {
  const { t } = useTranslation();
  return (
    <Dialog title={t('page.learn')}>
      <DialogBody>
        {gameModules().map(({ id }) => {
          const { Path } = readGamePart(id, 'path');
          return <Path key={id} />;
        })}
      </DialogBody>
    </Dialog>
  );
}
