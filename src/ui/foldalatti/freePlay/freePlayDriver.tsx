import { GraduationCap } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { RefereeConnection } from '../../../connection/refereeConnection.ts';
import { workerThinker } from '../../../device/think.ts';
import { FORMAT, type GameRecord } from '../../../rules/record/record.ts';
import { PlayButton } from '../../frame/PlayButton.tsx';
import { createActiveGame, openReferee } from '../../games/activeGame.ts';
import { type Driver, driving } from '../../navigation/driver.ts';
import { openDialog } from '../../navigation/navigation.ts';
import { bareBlockUi } from '../blockUi.ts';
import { FreeControls } from './FreeControls.tsx';
import { FreePrompt } from './FreePrompt.tsx';
import { createTour, type TourStore } from './tour.ts';

const EMPTY_BLOCK: GameRecord = { format: FORMAT, game: 'foldalatti', options: {}, moves: [] };

function Heading({ tour }: { readonly tour: TourStore }): ReactElement {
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
    </>
  );
}

/** The block without turns, and on a first visit the line that shows its trick. */
export function createFreePlayDriver(): Driver {
  const referee = openReferee(bareBlockUi, EMPTY_BLOCK);
  if (!referee.ok) {
    throw new Error(`The empty block was refused: ${referee.error.code}`);
  }
  const game = createActiveGame(bareBlockUi, new RefereeConnection(referee.value, workerThinker), { paced: false });
  const tour = createTour();
  return {
    ...driving(game),
    role: 'free',
    header: () => <Heading tour={tour} />,
    prompt: () => <FreePrompt game={game} tour={tour} />,
    controls: () => <FreeControls game={game} tour={tour} />,
  };
}
