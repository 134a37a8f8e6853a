import { Pointer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../../device/settings.ts';
import { Switch } from '../../kit/fields.tsx';
import { type GameProps, takesTwoTaps } from '../../state/activeGame.ts';

export function TwoTapsSwitch({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Switch
      icon={Pointer}
      label={t('page.settings.twoTaps')}
      note={t('page.settings.twoTapsNote')}
      checked={useSettings(() => takesTwoTaps(game))}
      onChange={(twoTaps) => useSettings.setState({ twoTaps })}
    />
  );
}
