import { Bot, Crown } from 'lucide-react';
import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSetup } from '../../../referee/update.ts';
import { type SeatColour, seatName, typedName } from '../../../words/wording.ts';
import { Stars } from '../../kit/Stars.tsx';

export interface SeatCardProps {
  readonly seat: SeatColour;
  readonly mark: ReactNode;
  readonly setup: GameSetup;
  readonly toMove: boolean;
  readonly won?: boolean;
  /** The score, in `small` elements. */
  readonly children: ReactNode;
}

/** More for each seat's card, from the screen: who is here, in an online game. */
export const SeatExtras = createContext<(seat: string) => ReactNode>(() => null);

/** One player in the header. The mover's card is filled with their colour. */
export function SeatCard({ seat, mark, setup, toMove, won, children }: SeatCardProps): ReactElement {
  const { t } = useTranslation();
  const name = seatName(t, setup, seat);
  const extrasFor = use(SeatExtras);
  const occupant = setup.seats[seat];
  return (
    <div className="seat" data-seat={seat} data-to-move={toMove || won || undefined}>
      {mark}
      <span>
        <strong>
          {won && <Crown aria-hidden />}
          {occupant?.level ? (
            // The card has no room for the word "computer".
            <span role="img" aria-label={name}>
              {typedName(occupant) || t(`page.seat.${seat}`)} <Bot aria-hidden />
              {Object.keys(setup.seats).length === 2 && <Stars count={occupant.level} />}
            </span>
          ) : (
            name
          )}
        </strong>
        {toMove && <span className="unseen">{t('page.toMove')}</span>}
        {children}
        {extrasFor(seat)}
      </span>
    </div>
  );
}
