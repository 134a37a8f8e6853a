import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MODE_NAMES, type Mode } from '../../../rules/foldalatti/modes.ts';

interface ModeSelectProps {
  readonly mode: Mode;
  readonly onChange: (mode: Mode) => void;
}

/** The modes as a list, where there is no room for their cards. */
export function ModeSelect({ mode, onChange }: ModeSelectProps): ReactElement {
  const { t } = useTranslation();
  return (
    <label className="field">
      {t('block.chooser.mode')}
      <select value={mode} onChange={({ target }) => onChange(MODE_NAMES[target.selectedIndex] ?? mode)}>
        {MODE_NAMES.map((name) => (
          <option key={name} value={name}>
            {t(`block.mode.${name}.name`)}
          </option>
        ))}
      </select>
    </label>
  );
}
