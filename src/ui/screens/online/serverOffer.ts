import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { wait } from '../../../device/wait.ts';
import { siteOf } from '../../../online/links.ts';
import { OFFER_PATH } from '../../../online/offer.ts';
import type { SocketConnection } from '../../../online/socketConnection.ts';

const offerSchema = v.object({ online: v.literal(true), network: v.optional(v.array(v.string()), []) });
const noDatabaseSchema = v.object({ hasNoDatabase: v.literal(true) });
/** In milliseconds. */
const PATIENCE = 8000;

/** Whether the page's own host serves online games. `static` is a host that only has the files. */
export type ServerOffer =
  { readonly is: 'online'; readonly network: readonly string[] } | { readonly is: 'static' | 'noDatabase' | 'offline' };

export function ownSite(): string {
  return siteOf(location.href);
}

export async function askForOffer(): Promise<ServerOffer> {
  if (!navigator.onLine) {
    return { is: 'offline' };
  }
  const request = fetch(ownSite() + OFFER_PATH, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE) });
  const response = await request.catch(() => null);
  if (!response || response.status >= 500) {
    return { is: 'offline' };
  }
  const answer: unknown = await response.json().catch(() => null);
  const offer = v.safeParse(offerSchema, answer);
  if (offer.success) {
    return { is: 'online', network: offer.output.network };
  }
  return { is: v.is(noDatabaseSchema, answer) ? 'noDatabase' : 'static' };
}

/** Null until the host has answered. It is asked again when the network comes back. */
export function useServerOffer(): ServerOffer | null {
  const [offer, setOffer] = useState<ServerOffer | null>(null);
  useEffect(() => {
    const ask = (): void => void askForOffer().then(setOffer);
    ask();
    window.addEventListener('online', ask);
    return () => window.removeEventListener('online', ask);
  }, []);
  return offer;
}

/** In milliseconds. A socket tries again every three seconds at most, so this is time for one more try. */
const SOCKET_TRY = 4500;

/**
 * Says why a socket does not connect, again and again until it does or the signal aborts. It is `blocked` if the host
 * answers plain requests all the while.
 */
export async function explainConnecting(
  connection: SocketConnection,
  signal: AbortSignal,
  tell: (why: 'blocked' | 'unreachable') => void,
): Promise<void> {
  const isStillConnecting = async (): Promise<boolean> => {
    await wait(SOCKET_TRY, signal);
    return !signal.aborted && connection.channel.is === 'connecting';
  };
  while (await isStillConnecting()) {
    const { is } = await askForOffer();
    if (await isStillConnecting()) {
      tell(is === 'online' ? 'blocked' : 'unreachable');
    }
  }
}
