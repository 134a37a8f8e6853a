import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Start } from '../../../rules/foldalatti/start.ts';
import { createActiveGame } from '../../games/activeGame.ts';
import { VisitHeader } from '../../learn/VisitHeader.tsx';
import { type Driver, driving } from '../../navigation/driver.ts';
import { bareBlockUi } from '../blockUi.ts';
import type { BlockProps } from '../uiState.ts';
import { FreeControls } from './FreeControls.tsx';
import { FreeUndo } from './FreeUndo.tsx';
import { connectToCopy } from './keptFreePlay.ts';
import { createTour } from './tour.ts';

function Header({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <VisitHeader game={game} title={t('learn.tryOut.title')} note={t('page.freePlay')} />
      <FreeUndo game={game} />
    </>
  );
}

function Prompt(): ReactElement {
  return <>{useTranslation().t('learn.tryOut.prompt')}</>;
}

/** A copy of a position, in free play. Leaving it returns to where it was copied from. */
export function createTryOutDriver(holes: Start['holes']): Driver {
  const game = createActiveGame(bareBlockUi, connectToCopy(holes), { paced: false });
  const tour = createTour();
  tour.setState({ step: null });
  game.ui.setState({ inside: 'cutaway', guided: true });
  return {
    ...driving(game),
    role: 'tryOut',
    header: () => <Header game={game} />,
    prompt: () => <Prompt />,
    controls: () => <FreeControls game={game} tour={tour} />,
  };
}
