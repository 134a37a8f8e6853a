// What several sheets say.
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLengths } from './lengths.ts';

/** Sheets get mixed up, so each says which plan it belongs to. */
export function ForDowel({ dowel }: { readonly dowel: number }): ReactElement {
  const { t } = useTranslation();
  const { mm } = useLengths();
  return <p className="workshop-for">{t('workshop.forDowel', { dowel: mm(dowel) })}</p>;
}

export function ChokingHazard(): ReactElement {
  const { t } = useTranslation();
  return (
    <p className="workshop-box">
      <TriangleAlert aria-hidden />
      <strong>{t('workshop.choking')}</strong>
    </p>
  );
}
