import { Focus, Volume2, VolumeX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../device/settings.ts';
import { moveCamera } from '../../scene/table/cameraControl.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { toggleSound } from './usePageShortcuts.ts';

export function ViewButtons({ children }: { readonly children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const muted = useSettings((settings) => settings.muted);
  const flat = useTable((table) => table.surface === 'noWebgl');
  if (flat) {
    return <p className="flat-line">{t('page.notice.noWebgl')}</p>;
  }
  return (
    <div className="view-buttons">
      <button
        type="button"
        className="round"
        aria-label={t('page.tool.resetView')}
        title={t('page.tool.resetView')}
        onClick={() => moveCamera('home')}
      >
        <Focus aria-hidden />
      </button>
      <button
        type="button"
        className="round mute"
        aria-label={t('page.tool.mute')}
        title={t('page.tool.mute')}
        aria-pressed={muted}
        onClick={toggleSound}
      >
        {muted ? <VolumeX aria-hidden /> : <Volume2 aria-hidden />}
      </button>
      {children}
    </div>
  );
}
