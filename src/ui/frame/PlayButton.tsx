import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { openDialog } from '../navigation/navigation.ts';

interface PlayButtonProps {
  readonly primary?: boolean;
  /** The first visit's line points at it. */
  readonly beckons?: boolean;
}

export function PlayButton({ primary, beckons }: PlayButtonProps): ReactElement {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      className={primary ? 'button primary' : 'button roomy'}
      data-beckons={beckons || undefined}
      onClick={() => openDialog('play')}
    >
      <Play aria-hidden />
      {t('page.play')}
    </button>
  );
}
