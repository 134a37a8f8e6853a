import type { TFunction } from 'i18next';
import { isInPlay, type Roster } from '../../../online/protocol.ts';
import type { GameSetup } from '../../../referee/update.ts';
import { outcomeOfResigning } from '../../../results/standings.ts';
import { nameIn } from './useOnline.ts';

/** What follows if this seat resigns. */
export function warnOfResigning(
  t: TFunction,
  setup: Pick<GameSetup, 'seats' | 'options'>,
  seat: string,
  roster: Roster | null,
): string {
  const { ends, partner } = outcomeOfResigning(setup, seat);
  if (ends) {
    return partner ? t('online.resigning.team', { name: nameIn(t, setup, partner) }) : t('online.resigning.ends');
  }
  const isLast = roster?.seats.every((other) => other.seat === seat || !isInPlay(other));
  return t(isLast ? 'online.resigning.last' : 'online.resigning.goesOn');
}
