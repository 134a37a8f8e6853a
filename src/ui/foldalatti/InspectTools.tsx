import { Rotate3d, ScanEye } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Tool } from '../controls/Tool.tsx';
import { useSession } from '../sitting.ts';
import { type BlockProps, useHandling } from './handling.ts';
import { isTipped } from './posture.ts';

interface InspectProps extends BlockProps {
  readonly beckons?: boolean;
}

export function TipTool({ session, beckons }: InspectProps): ReactElement {
  const { t } = useTranslation();
  const state = useSession(session);
  const tipped = isTipped(state, useHandling());
  return (
    <Tool
      icon={Rotate3d}
      label={t('block.tool.tip')}
      shortcut="t"
      pressed={tipped}
      beckons={beckons}
      barred={state.secret && t('block.refusal.tip')}
      onPress={() => useHandling.setState({ tipped: !tipped, rodHeld: false })}
    />
  );
}

export function XrayTool({ session, beckons }: InspectProps): ReactElement {
  const { t } = useTranslation();
  const { secret } = useSession(session);
  const xray = useHandling((handling) => handling.xray) && !secret;
  return (
    <Tool
      icon={ScanEye}
      label={t('block.tool.xray')}
      shortcut="x"
      pressed={xray}
      beckons={beckons}
      barred={secret && t('block.refusal.xray')}
      onPress={() => useHandling.setState({ xray: !xray })}
    />
  );
}
