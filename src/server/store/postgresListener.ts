import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Listener } from './database.ts';

export const CHANNELS = { appended: 'foldalatti_appended', message: 'foldalatti_message' } as const;

/** In milliseconds. A connection that is cut without a word shows only when it is asked something. */
const RETRY = 500;
const CHECK = 5000;

/** Listens on one connection until it fails, or until `stopped`. */
async function listenOnce(config: pg.ClientConfig, listener: Listener, stopped: AbortSignal): Promise<void> {
  const client = new pg.Client(config);
  const ended = new AbortController();
  const end = (): void => ended.abort();
  stopped.addEventListener('abort', end);
  client.on('error', end);
  client.on('notification', ({ channel, payload = '' }) => {
    if (channel === CHANNELS.message) {
      listener.message(payload);
    } else {
      const [game = '', number] = payload.split(' ');
      listener.appended(game, Number(number));
    }
  });
  try {
    await client.connect();
    await client.query(`LISTEN ${CHANNELS.appended}; LISTEN ${CHANNELS.message}`);
    listener.listening();
    for (;;) {
      await sleep(CHECK, undefined, { signal: ended.signal });
      await client.query('SELECT 1');
    }
  } finally {
    stopped.removeEventListener('abort', end);
    await client.end();
  }
}

/** Keeps a `LISTEN` connection up. Gives the function that stops it. */
export function listen(config: pg.ClientConfig, listener: Listener): () => Promise<void> {
  const stop = new AbortController();
  const running = (async (): Promise<void> => {
    while (!stop.signal.aborted) {
      // The store reports a database that is down; here it is enough to try again.
      await listenOnce(config, listener, stop.signal).catch(() => undefined);
      await sleep(RETRY, undefined, { signal: stop.signal }).catch(() => undefined);
    }
  })();
  return () => {
    stop.abort();
    return running;
  };
}
