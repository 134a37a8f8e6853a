import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useServerOffer } from './serverOffer.ts';

/** What choosing someone far away leads to, or why it is off. */
export default function FarAwayNote(): ReactElement {
  const { t } = useTranslation();
  const { is } = useServerOffer() ?? { is: 'online' };
  return (
    <p aria-live="polite">
      <small className={is === 'online' ? undefined : 'warning'}>{t(`online.offer.${is}`)}</small>
    </p>
  );
}
