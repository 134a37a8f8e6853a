import { Play } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';

interface StartButtonProps {
  readonly barred?: boolean;
  /** Settles once the game is on the table, or has failed to open. */
  onStart(): Promise<unknown>;
}

/** A game takes a moment to load, and a second tap meanwhile must not start another. */
export function StartButton({ barred, onStart }: StartButtonProps): ReactElement {
  const { t } = useTranslation();
  const isStarting = useRef(false);
  const start = (): void => {
    if (!barred && !isStarting.current) {
      isStarting.current = true;
      void onStart().finally(() => {
        isStarting.current = false;
      });
    }
  };
  return (
    <button type="button" className="button primary large" aria-disabled={barred || undefined} onClick={start}>
      <Play aria-hidden fill="currentColor" />
      {t('page.chooser.start')}
    </button>
  );
}
