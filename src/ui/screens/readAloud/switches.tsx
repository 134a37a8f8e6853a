import { Volume2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../../device/settings.ts';
import { useVoice } from '../../../device/speech.ts';
import { explain } from '../../kit/explanation.tsx';
import { Switch } from '../../kit/fields.tsx';

/** Why nothing would be heard, if so. */
function useWhySilent(): string | null {
  const { t, i18n } = useTranslation();
  const muted = useSettings((settings) => settings.muted);
  if (!useVoice(i18n.language)) {
    return t('page.readAloud.noVoice');
  }
  return muted ? t('page.readAloud.muted') : null;
}

/** For a dialog. A `brief` one says nothing of itself unless it is on in vain. */
export function ReadAloudSwitch({ brief }: { readonly brief?: boolean }): ReactElement {
  const { t } = useTranslation();
  const isOn = useSettings((settings) => settings.readAloud);
  const whySilent = useWhySilent();
  return (
    <Switch
      icon={brief ? Volume2 : undefined}
      label={t('page.readAloud.name')}
      note={(isOn && whySilent) || (brief ? undefined : t('page.readAloud.note'))}
      checked={isOn}
      onChange={(readAloud) => useSettings.setState({ readAloud })}
    />
  );
}

/** For a header. */
export function ReadAloudButton(): ReactElement {
  const { t } = useTranslation();
  const isOn = useSettings((settings) => settings.readAloud);
  const whySilent = useWhySilent();
  const toggle = (): void => {
    useSettings.setState({ readAloud: !isOn });
    explain(isOn ? null : whySilent);
  };
  const label = t('page.readAloud.name');
  return (
    <button type="button" className="round" aria-label={label} title={label} aria-pressed={isOn} onClick={toggle}>
      <Volume2 aria-hidden />
    </button>
  );
}
