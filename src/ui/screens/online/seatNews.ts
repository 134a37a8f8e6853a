import type { TFunction } from 'i18next';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readOnlineGame, storeOnlineGame } from '../../../device/onlineSaves.ts';
import type { Roster, SeatState } from '../../../online/protocol.ts';
import { nameOf, type OnlineProps, useOnline } from './useOnline.ts';

/** News stays until this device's next move, or any move that comes this much later. In milliseconds. */
const TOLD_FOR = 15_000;

/** Null where this viewer has words of its own for it, such as a question to answer. */
export function tellNews(t: TFunction, roster: Roster, state: SeatState): string | null {
  const { seat, news, mine, reclaimable } = state;
  const isAsker = roster.ownRequest?.seat === seat;
  const isToldOtherwise = {
    asked: isAsker || roster.requests.some((request) => request.seat === seat),
    refused: isAsker,
    thinking: state.waitedFor !== null,
    handedOver: mine,
    letIn: reclaimable,
  };
  if (!news || Object.entries(isToldOtherwise).some(([what, isTold]) => isTold && what === news.what)) {
    return null;
  }
  const seats = roster.seats.map((other) => (other === state ? { ...state, name: state.name ?? news.name } : other));
  return t(`online.news.${news.what}`, { name: nameOf(t, { seats }, seat) });
}

/** What has happened to the seats lately, also while this device was away. It waits for the moves that were missed. */
export function useSeatNews({ game, connection }: OnlineProps, isCatchingUp: boolean): string[] {
  const { t } = useTranslation();
  const { roster } = useOnline(connection);
  const latest = Math.max(0, ...roster.seats.map(({ news }) => news?.number ?? 0));
  const [over, setOver] = useState(() => readOnlineGame(connection.visit.game)?.toldNews ?? latest);

  useEffect(() => {
    if (isCatchingUp) {
      return undefined;
    }
    const since = performance.now();
    storeOnlineGame(connection.visit.game, { key: connection.visit.key, toldNews: latest });
    return game.presenter.store.subscribe(({ shown }, before) => {
      if (shown !== before.shown && shown.move && (shown.isChosenHere || performance.now() - since > TOLD_FOR)) {
        setOver(latest);
      }
    });
  }, [game, connection, latest, isCatchingUp]);

  return roster.seats
    .filter(({ news }) => !isCatchingUp && (news?.number ?? 0) > over)
    .flatMap((seat) => tellNews(t, roster, seat) ?? []);
}
