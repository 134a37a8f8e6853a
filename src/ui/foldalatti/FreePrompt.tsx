import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../device/settings.ts';
import { useSession } from '../sitting.ts';
import { type BlockProps, useHandling } from './handling.ts';
import { follow, useTour } from './tour.ts';

/** On a first visit, the line that shows the toy's trick; afterwards, a quiet reminder. */
export function FreePrompt({ session }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const { view, events } = useSession(session).shown;
  const tipped = useHandling((handling) => handling.tipped === true);
  const rodHeld = useHandling((handling) => handling.rodHeld);
  const step = useTour((tour) => tour.step);
  const rodded = events.some((event) => event.type === 'rodded' && event.bores.some(({ pegs }) => pegs.length > 0));

  useEffect(() => {
    if (useTour.getState().step === null) {
      return;
    }
    const tour = follow(useTour.getState(), { view, tipped, rodHeld, rodded });
    const holes = tour.hole ? [tour.hole] : [];
    useTour.setState(tour);
    useHandling.setState({ lit: { top: holes, under: holes } });
    if (tour.step === 'play') {
      useSettings.setState({ toured: true });
    }
  }, [view, tipped, rodHeld, rodded]);

  if (step) {
    return <>{t(`block.tour.${step}`)}</>;
  }
  return <>{t(rodHeld ? 'block.prompt.rodHeld' : 'block.prompt.free')}</>;
}
