import { Grid2x2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../device/settings.ts';

/** From straight above no pawn hides another. */
export function ViewTools(): ReactElement {
  const { t } = useTranslation();
  const fromAbove = useSettings((settings) => settings.fromAbove);
  return (
    <button
      type="button"
      className="round"
      aria-label={t('page.tool.fromAbove')}
      title={t('page.tool.fromAbove')}
      aria-pressed={fromAbove}
      onClick={() => useSettings.setState({ fromAbove: !fromAbove })}
    >
      <Grid2x2 aria-hidden />
    </button>
  );
}
