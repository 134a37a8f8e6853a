import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function StartButton({ barred, onStart }: { readonly barred?: boolean; onStart(): void }): ReactElement {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      className="button primary large"
      aria-disabled={barred || undefined}
      onClick={() => barred || onStart()}
    >
      <Play aria-hidden fill="currentColor" />
      {t('page.chooser.start')}
    </button>
  );
}
