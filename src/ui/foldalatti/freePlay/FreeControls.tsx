import { BrushCleaning } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useHandState } from '../../../scene/foldalatti/hand/handState.ts';
import { Tool } from '../../controls/Tool.tsx';
import { useGameState } from '../../games/activeGame.ts';
import { ColourChoice } from '../ColourChoice.tsx';
import { TipTool } from '../InspectTools.tsx';
import { InsideTools } from '../inside/InsideTools.tsx';
import { pressClear, pressRod } from '../presses.ts';
import { RodIcon } from '../RodIcon.ts';
import { isEmpty } from '../selectors.ts';
import type { TourProps } from './tour.ts';

export function FreeControls({ game, tour }: TourProps): ReactElement {
  const { t } = useTranslation();
  const { view } = useGameState(game);
  const rodHeld = useStore(game.ui, (ui) => ui.rodHeld);
  const isTidy = useHandState(({ tidy }) => tidy === null);
  const step = useStore(tour, ({ step }) => step);
  return (
    <>
      <ColourChoice game={game} offered={['inTurn', 'red', 'black']} />
      <TipTool game={game} beckons={step === 'tip'} />
      <InsideTools game={game} />
      <Tool
        icon={RodIcon}
        label={t('block.tool.rod')}
        shortcut="r"
        pressed={rodHeld}
        beckons={step === 'rod'}
        onPress={() => pressRod(game)}
      />
      <Tool
        icon={BrushCleaning}
        label={t('block.tool.clear')}
        shortcut="c"
        barred={isEmpty(view) && isTidy && t('block.refusal.alreadyEmpty')}
        onPress={() => pressClear(game)}
      />
    </>
  );
}
