import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../dialogs/Dialog.tsx';

export default function LearnDialog(): ReactElement {
  const { t } = useTranslation();
  return <Dialog title={t('page.learn')}>{null}</Dialog>;
}
