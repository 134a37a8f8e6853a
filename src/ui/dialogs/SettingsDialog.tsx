import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type Settings, SPEEDS, useSettings } from '../../device/settings.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { Choice } from '../controls/Choice.tsx';
import { Switch } from '../controls/Switch.tsx';
import { Dialog, DialogBody } from './Dialog.tsx';

const [SLOW, USUAL, FAST] = SPEEDS;

export default function SettingsDialog(): ReactElement {
  const { t } = useTranslation();
  const settings = useSettings();
  const tier = useTable((table) => table.tier);
  return (
    <Dialog title={t('page.settings.title')}>
      <DialogBody>
        <Choice<Settings['theme']>
          legend={t('page.settings.theme.title')}
          options={(['auto', 'light', 'dark'] as const).map((value) => ({
            value,
            label: t(`page.settings.theme.${value}`),
          }))}
          value={settings.theme}
          onChange={(theme) => useSettings.setState({ theme })}
        />
        <Choice<Settings['quality']>
          legend={t('page.settings.quality')}
          options={(['auto', 'cheap', 'fine'] as const).map((value) => ({ value, label: t(`page.settings.${value}`) }))}
          value={settings.quality}
          onChange={(quality) => useSettings.setState({ quality })}
        />
        {settings.quality === 'auto' && <small>{t(`page.settings.chosen.${tier}`)}</small>}
        <Choice<Settings['speed']>
          legend={t('page.settings.speed')}
          options={[
            { value: SLOW, label: t('page.settings.slow') },
            { value: USUAL, label: t('page.settings.usual') },
            { value: FAST, label: t('page.settings.fast') },
          ]}
          value={settings.speed}
          onChange={(speed) => useSettings.setState({ speed })}
        />
        <Switch
          label={t('page.settings.largeText')}
          checked={settings.largeText}
          onChange={(largeText) => useSettings.setState({ largeText })}
        />
        <Switch
          label={t('page.settings.holeLabels')}
          note={t('page.settings.holeLabelsNote')}
          checked={settings.holeLabels}
          onChange={(holeLabels) => useSettings.setState({ holeLabels })}
        />
        <Switch
          label={t('page.settings.sound')}
          checked={!settings.muted}
          onChange={(sound) => useSettings.setState({ muted: !sound })}
        />
        <Switch
          label={t('page.settings.forcedMoves')}
          note={t('page.settings.forcedMovesNote')}
          checked={settings.forcedMoves}
          onChange={(forcedMoves) => useSettings.setState({ forcedMoves })}
        />
        <Switch
          label={t('page.settings.shortcuts')}
          note={t('page.settings.shortcutsNote')}
          checked={settings.shortcuts}
          onChange={(shortcuts) => useSettings.setState({ shortcuts })}
        />
      </DialogBody>
    </Dialog>
  );
}
