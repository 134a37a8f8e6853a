import type { TFunction } from 'i18next';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Roster, SeatState } from '../../../online/protocol.ts';
import { useGameState } from '../../state/activeGame.ts';
import { useMissedMoves } from './playback.ts';
import { useSeatNews } from './seatNews.ts';
import { useTrouble } from './trouble.ts';
import { isAbandoned, nameOf, type OnlineProps, type OnlineState, seatOnOffer, useOnline } from './useOnline.ts';

/** What has come of this device's request for a seat, while it has none. */
export function tellOwnRequest(t: TFunction, roster: Roster): string | null {
  const { ownRequest: request, seats } = roster;
  if (!request || request.state === 'granted' || request.state === 'withdrawn' || seats.some(({ mine }) => mine)) {
    return null;
  }
  return t(`online.ask.${request.state}`, { name: nameOf(t, roster, request.seat), number: request.number });
}

/** A seat that this device could have with one press, or is waiting for. */
function seatToGain(t: TFunction, roster: Roster): string | null {
  const offered = seatOnOffer(roster);
  if (offered) {
    return t('online.offered', { name: nameOf(t, roster, offered) });
  }
  if (roster.seats.some(({ reclaimable }) => reclaimable)) {
    return t('online.prompt.lent');
  }
  return roster.ownRequest?.state === 'waiting' ? tellOwnRequest(t, roster) : null;
}

function waitFor({ here, waitedFor, replaceable }: SeatState): 'waiting' | 'away' | 'idle' | 'nudged' | 'unanswered' {
  if (waitedFor === 'nudged') {
    return replaceable ? 'unanswered' : 'nudged';
  }
  return here ? (waitedFor ?? 'waiting') : 'away';
}

/** Null where the game's own next step is the thing to say. */
function waitIn(t: TFunction, { roster, mine, free }: OnlineState, toMove: string, missed: number): string | null {
  const mover = roster.seats.find(({ seat }) => seat === toMove);
  if (missed > 0) {
    return t('online.prompt.missed', { count: missed });
  }
  if (free.length > 0) {
    return mine.length > 0 ? t('online.prompt.lobby', { count: free.length }) : t('online.prompt.seatFree');
  }
  if (isAbandoned(roster)) {
    return t('online.prompt.abandoned');
  }
  if (mine.some(({ holder }) => holder === 'standIn')) {
    return t('online.prompt.standIn');
  }
  return mover?.holder === 'person' && !mover.mine
    ? t(`online.prompt.${waitFor(mover)}`, { name: nameOf(t, roster, toMove) })
    : null;
}

function tellRematch(t: TFunction, { roster, mine }: OnlineState): string | null {
  const by = roster.rematch?.by;
  if (mine.some(({ seat }) => seat === by)) {
    return t('online.prompt.ownRematch');
  }
  return by ? t('online.prompt.rematch', { name: nameOf(t, roster, by) }) : null;
}

/** The game's own prompt, given as children, unless the connection or another player is what matters now. */
export function OnlinePrompt({ children, ...props }: OnlineProps & { children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const online = useOnline(props.connection);
  const { shown, holding } = useGameState(props.game);
  const trouble = useTrouble(props.connection);
  const missed = useMissedMoves(props);
  const news = useSeatNews(props, missed > 0);
  if (shown.toMove === null) {
    return (
      <>
        {children} {online.unanswered.length > 0 && trouble ? trouble : tellRematch(t, online)}
      </>
    );
  }
  const gain = holding ? null : seatToGain(t, online.roster);
  const words = trouble ?? gain ?? (holding ? null : waitIn(t, online, shown.toMove, missed));
  const isWatching = online.mine.length + online.free.length === 0 && !gain;
  const told = [...news, gain ? null : tellOwnRequest(t, online.roster)].filter(Boolean);
  return (
    <>
      {told.map((text) => (
        <span key={text} className="seat-news">{`${text} `}</span>
      ))}
      {isWatching && `${t('online.prompt.watching')} `}
      {words ?? children}
    </>
  );
}
