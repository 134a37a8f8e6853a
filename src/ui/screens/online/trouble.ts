import type { TFunction } from 'i18next';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Action } from '../../../online/protocol.ts';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import { describeOnlineProblem } from '../../../words/describeOnlineProblem.ts';
import { explainConnecting } from './serverOffer.ts';
import { useOnline } from './useOnline.ts';

/** What takes longer than this to be confirmed is said to be on its way, in milliseconds. */
const SLOW_ANSWER = 1200;

export type Unsent = 'move' | 'resign' | 'other';

/** The weightiest of what has not got through. A reaction, or a name that is being typed, is not worth a word. */
export function unsentAmong(actions: readonly Action[]): Unsent | null {
  const types = actions.map(({ type }) => type).filter((type) => type !== 'react' && type !== 'name');
  return (['resign', 'move'] as const).find((type) => types.includes(type)) ?? (types.length > 0 ? 'other' : null);
}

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

function useBlocked(connection: SocketConnection, isConnecting: boolean): boolean {
  const [isBlocked, setBlocked] = useState(false);
  useEffect(() => {
    const waiting = new AbortController();
    if (isConnecting) {
      void explainConnecting(connection, waiting.signal, (why) => setBlocked(why === 'blocked'));
    }
    return () => {
      waiting.abort();
      setBlocked(false);
    };
  }, [connection, isConnecting]);
  return isBlocked;
}

function withUnsent(t: TFunction, trouble: string, unsent: Unsent | null): string {
  return unsent ? `${trouble} ${t(`online.unsent.${unsent}`)}` : trouble;
}

/** What is wrong with the connection, and what is waiting for it. */
export function useTrouble(connection: SocketConnection): string | null {
  const { t } = useTranslation();
  const { channel, roster, unanswered } = useOnline(connection);
  const unsent = unsentAmong(unanswered);
  const isSlow = useLasting(unsent !== null, SLOW_ANSWER);
  const isBlocked = useBlocked(connection, channel.is === 'connecting');
  if (channel.is === 'ended') {
    return describeOnlineProblem(t, channel.refusal);
  }
  if (channel.is === 'connecting') {
    return withUnsent(t, t(isBlocked ? 'onlineProblem.blocked' : 'online.prompt.reconnecting'), unsent);
  }
  if (channel.is === 'storage' || roster.storageDown) {
    return withUnsent(t, t('onlineProblem.storage'), unsent);
  }
  return unsent && isSlow ? t(`online.sending.${unsent}`) : null;
}
