import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatState } from '../../online/protocol.ts';

export type PresenceName = 'you' | 'here' | 'away' | Exclude<SeatState['holder'], 'person'>;

export function presenceOf({ holder, mine, here }: SeatState): PresenceName {
  if (holder !== 'person') {
    return holder;
  }
  return mine ? 'you' : here ? 'here' : 'away';
}

/** A small tag on a seat's card. A computer's card says what it is already. */
export function PresenceTag({ seat }: { readonly seat: SeatState }): ReactElement | null {
  const { t } = useTranslation();
  const presence = presenceOf(seat);
  return presence === 'computer' || presence === 'standIn' || presence === 'resigned' ? null : (
    <i className="presence" data-presence={presence}>
      {t(`online.presence.${presence}`)}
    </i>
  );
}
