import { Crown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatColour } from '../seats.ts';

export interface SeatCardProps {
  readonly seat: SeatColour;
  readonly mark: ReactNode;
  readonly name: string;
  readonly toMove: boolean;
  readonly won?: boolean;
  /** The score, in `small` elements. */
  readonly children: ReactNode;
}

/** One player in the header. The mover's card is filled with their colour. */
export function SeatCard({ seat, mark, name, toMove, won, children }: SeatCardProps): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="seat" data-seat={seat} data-to-move={toMove || won || undefined}>
      {mark}
      <span>
        <strong>
          {won && <Crown aria-hidden />}
          {name}
        </strong>
        {toMove && <span className="unseen">{t('page.toMove')}</span>}
        {children}
      </span>
    </div>
  );
}
