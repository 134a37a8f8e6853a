import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../dialogs/Dialog.tsx';

export default function RulesDialog(): ReactElement {
  const { t } = useTranslation();
  return <Dialog title={t('page.rules')}>{null}</Dialog>;
}
