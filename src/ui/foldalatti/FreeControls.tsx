import { BrushCleaning } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Tool } from '../controls/Tool.tsx';
import { useSession } from '../sitting.ts';
import { ColourChoice } from './ColourChoice.tsx';
import { type BlockProps, useHandling } from './handling.ts';
import { TipTool, XrayTool } from './InspectTools.tsx';
import { isEmpty } from './posture.ts';
import { pressClear, pressRod } from './presses.ts';
import { RodIcon } from './RodIcon.ts';
import { useTour } from './tour.ts';

export function FreeControls({ session }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const { view } = useSession(session);
  const rodHeld = useHandling((handling) => handling.rodHeld);
  const step = useTour((tour) => tour.step);
  return (
    <>
      <ColourChoice offered={['inTurn', 'red', 'black']} />
      <TipTool session={session} beckons={step === 'tip'} />
      <XrayTool session={session} />
      <Tool
        icon={RodIcon}
        label={t('block.tool.rod')}
        shortcut="r"
        pressed={rodHeld}
        beckons={step === 'rod'}
        onPress={() => pressRod(session)}
      />
      <Tool
        icon={BrushCleaning}
        label={t('block.tool.clear')}
        shortcut="c"
        barred={isEmpty(view) && t('block.refusal.alreadyEmpty')}
        onPress={() => pressClear(session)}
      />
    </>
  );
}
