import { GraduationCap } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { PlayButton } from '../../frame/PlayButton.tsx';
import { createActiveGame } from '../../games/activeGame.ts';
import { type Driver, driving } from '../../navigation/driver.ts';
import { openDialog } from '../../navigation/navigation.ts';
import { bareBlockUi } from '../blockUi.ts';
import { FreeControls } from './FreeControls.tsx';
import { FreePrompt } from './FreePrompt.tsx';
import { FreeUndo } from './FreeUndo.tsx';
import { connectToKept } from './keptFreePlay.ts';
import { createTour, type TourProps } from './tour.ts';

function Heading({ game, tour }: TourProps): ReactElement {
  const { t } = useTranslation();
  const beckons = useStore(tour, ({ step }) => step === 'play');
  return (
    <>
      <h1 className="brand">Földalatti</h1>
      <button type="button" className="button" onClick={() => openDialog('learn')}>
        <GraduationCap aria-hidden />
        {t('page.learn')}
      </button>
      <PlayButton primary beckons={beckons} />
      <FreeUndo game={game} />
    </>
  );
}

/** The block without turns, as it was left, and on a first visit the line that shows its trick. */
export function createFreePlayDriver(): Driver {
  const game = createActiveGame(bareBlockUi, connectToKept(), { paced: false });
  const tour = createTour();
  return {
    ...driving(game),
    role: 'free',
    header: () => <Heading game={game} tour={tour} />,
    prompt: () => <FreePrompt game={game} tour={tour} />,
    controls: () => <FreeControls game={game} tour={tour} />,
  };
}
