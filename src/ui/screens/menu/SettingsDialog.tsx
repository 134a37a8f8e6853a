import { Maximize, Minimize } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type Settings, SPEEDS, useSettings } from '../../../device/settings.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { Choice, Switch } from '../../kit/fields.tsx';
import { notify } from '../../kit/notices.tsx';
import type { GameProps } from '../../state/activeGame.ts';
import { LANGUAGES, ownNameOf } from '../../state/language.ts';
import { closeDialog } from '../../state/navigation.ts';
import { TwoTapsSwitch } from '../play/TwoTapsSwitch.tsx';
import { ReadAloudSwitch } from '../readAloud/switches.tsx';

const [SLOW, USUAL, FAST] = SPEEDS;

function LanguageChoice(): ReactElement {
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

function toggleFullScreen(): void {
  closeDialog();
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() =>
    notify({ kind: 'error', text: (t) => t('page.menu.fullScreenRefused') }),
  );
}

/** An iPhone has no full screen for pages. */
function FullScreenButton(): ReactElement | null {
  const { t } = useTranslation();
  const isFull = Boolean(document.fullscreenElement);
  return document.fullscreenEnabled ? (
    <div className="row">
      <button type="button" className="button" onClick={toggleFullScreen}>
        {isFull ? <Minimize aria-hidden /> : <Maximize aria-hidden />}
        {t(isFull ? 'page.menu.leaveFullScreen' : 'page.menu.fullScreen')}
      </button>
    </div>
  ) : null;
}

export default function SettingsDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const settings = useSettings();
  const tier = useTable((table) => table.tier);
  return (
    <Dialog title={t('page.settings.title')}>
      <DialogBody>
        <LanguageChoice />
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
        <FullScreenButton />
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
        <ReadAloudSwitch />
        <TwoTapsSwitch game={game} />
        <Switch
          label={t('page.settings.forcedMoves')}
          note={t('page.settings.forcedMovesNote')}
          checked={settings.forcedMoves}
          onChange={(forcedMoves) => useSettings.setState({ forcedMoves })}
        />
        <Switch
          label={t('page.tool.fromAbove')}
          note={t('page.settings.fromAboveNote')}
          checked={settings.fromAbove}
          onChange={(fromAbove) => useSettings.setState({ fromAbove })}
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
