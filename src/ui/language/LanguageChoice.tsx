import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../device/settings.ts';
import { Choice } from '../controls/Choice.tsx';
import { LANGUAGES, ownNameOf } from './language.ts';

export function LanguageChoice(): ReactElement {
  const { t, i18n } = useTranslation();
  const chosen = useSettings((settings) => settings.language);
  return (
    <div>
      <Choice
        legend={t('page.settings.language')}
        options={LANGUAGES.map((value) => ({ value, label: <span lang={value}>{ownNameOf(value)}</span> }))}
        value={chosen ?? i18n.language}
        onChange={(language) => useSettings.setState({ language })}
      />
      {i18n.language !== 'en' && <small>{t('page.settings.modelWritten')}</small>}
    </div>
  );
}
