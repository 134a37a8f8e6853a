import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useSettings } from '../../../device/settings.ts';
import { useGameState } from '../../games/activeGame.ts';
import { BarePrompt } from '../BarePrompt.tsx';
import { useRodLine } from '../useRodLine.ts';
import { follow, type TourProps } from './tour.ts';

/** On a first visit, the line that shows the toy's trick; afterwards, a quiet reminder. */
export function FreePrompt({ game, tour }: TourProps): ReactElement {
  const { t } = useTranslation();
  const { view, events } = useGameState(game).shown;
  const tipped = useStore(game.ui, (ui) => ui.tipped === true);
  const rodHeld = useRodLine(game) !== null;
  const step = useStore(tour, ({ step }) => step);
  const rodded = events.some((event) => event.type === 'rodded' && event.bores.some(({ pegs }) => pegs.length > 0));

  useEffect(() => {
    if (tour.getState().step === null) {
      return;
    }
    const next = follow(tour.getState(), { view, tipped, rodded });
    const holes = next.hole ? [next.hole] : [];
    tour.setState(next);
    game.ui.setState({ lit: { top: holes, under: holes } });
    if (next.step === 'play') {
      useSettings.setState({ toured: true });
    }
  }, [game, tour, view, tipped, rodded]);

  return <>{step && !rodHeld ? t(`block.tour.${step}`) : <BarePrompt game={game} />}</>;
}
