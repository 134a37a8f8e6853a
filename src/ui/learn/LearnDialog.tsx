import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from '../dialogs/Dialog.tsx';
import { LEARNING_PATHS } from '../games/learningPaths.ts';
import './learnDialog.css';

export default function LearnDialog(): ReactElement {
  const { t } = useTranslation();
  return (
    <Dialog title={t('page.learn')}>
      <DialogBody>
        {Object.entries(LEARNING_PATHS).map(([game, Path]) => (
          <Path key={game} />
        ))}
      </DialogBody>
    </Dialog>
  );
}
