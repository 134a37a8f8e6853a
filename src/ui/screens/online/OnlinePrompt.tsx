import type { TFunction } from 'i18next';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PresenterState } from '../../../presenter/presenterState.ts';
import { describeOnlineProblem } from '../../../words/describeOnlineProblem.ts';
import { useGameState } from '../../state/activeGame.ts';
import { nameIn, nameOf, type OnlineProps, type OnlineState, useOnline } from './useOnline.ts';

/** A move that takes longer than this to be confirmed is said to be on its way, in milliseconds. */
const SLOW_MOVE = 1200;

/** Whether this has been true for a while. */
function useLasting(isSo: boolean, milliseconds: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = isSo ? setTimeout(() => setLasted(true), milliseconds) : undefined;
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [isSo, milliseconds]);
  return isSo && hasLasted;
}

export function troubleIn(t: TFunction, { channel, roster }: OnlineState, isSending: boolean): string | null {
  if (channel.is === 'ended') {
    return describeOnlineProblem(t, channel.refusal);
  }
  if (channel.is === 'connecting') {
    return t(isSending ? 'online.prompt.resending' : 'online.prompt.reconnecting');
  }
  return channel.is === 'storage' || roster.storageDown ? t('onlineProblem.storage') : null;
}

/** Null where the game's own next step is the thing to say. */
function waitIn(t: TFunction, { roster, mine, free }: OnlineState, { shown, holding }: PresenterState): string | null {
  const mover = roster.seats.find(({ seat }) => seat === shown.toMove);
  if (!mover || holding) {
    return null;
  }
  if (free.length > 0) {
    return mine.length > 0 ? t('online.prompt.lobby', { count: free.length }) : t('online.prompt.seatFree');
  }
  if (mine.some(({ holder }) => holder === 'standIn')) {
    return t('online.prompt.standIn');
  }
  if (mover.holder !== 'person' || mover.mine) {
    return null;
  }
  return t(mover.here ? 'online.prompt.waiting' : 'online.prompt.away', { name: nameOf(t, mover) });
}

/** The game's own prompt, given as children, unless the connection or another player is what matters now. */
export function OnlinePrompt({ game, connection, children }: OnlineProps & { children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const online = useOnline(connection);
  const state = useGameState(game);
  const { setup, shown, pointing, moveCount } = state;
  const isSending =
    pointing !== null && moveCount === connection.latest?.moveCount && connection.latest.legal.includes(pointing);
  const isSlow = useLasting(isSending, SLOW_MOVE);
  const { rematch } = online.roster;
  if (shown.toMove === null) {
    return (
      <>
        {children} {rematch && t('online.prompt.rematch', { name: nameIn(t, setup, rematch.by) })}
      </>
    );
  }
  const words = troubleIn(t, online, isSending) ?? (isSlow ? t('online.prompt.sending') : waitIn(t, online, state));
  const isWatching = online.mine.length + online.free.length === 0;
  return (
    <>
      {isWatching && `${t('online.prompt.watching')} `}
      {words ?? children}
    </>
  );
}
