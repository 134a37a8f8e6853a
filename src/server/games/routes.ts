import type { FastifyInstance } from 'fastify';
import { INVITATION_PATH } from '../../online/links.ts';
import { OFFER_PATH, type Offer, reachOf } from '../../online/offer.ts';
import { addressOf, hostOf } from './origin.ts';
import { GameService, type ServiceOptions } from './service.ts';
import { acceptSockets } from './sockets.ts';

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

export interface OnlineOptions extends ServiceOptions {
  /** The path that the site stands under, with a slash at both ends. */
  readonly prefix?: string;
  readonly trustProxy?: boolean;
  /** The addresses at which other devices can open this server. */
  readonly network?: () => readonly string[];
}

/** Adds online play to a server that is not listening yet. It ends when that server closes. */
export function serveGames(app: FastifyInstance, options: OnlineOptions): GameService {
  const { prefix = '/', trustProxy = false, network } = options;
  const service = new GameService(options);
  const dropSockets = acceptSockets(app.server, service, prefix, trustProxy);

  app.get(`${prefix}health`, async (_request, reply) => {
    const isUp = await service.store.isUp();
    reply.code(isUp ? 200 : 503).header('Cache-Control', 'no-store');
    return { ok: isUp, database: isUp ? 'up' : 'down' };
  });
  app.get(prefix + OFFER_PATH, async ({ raw }, reply): Promise<Offer> => {
    reply.header('Cache-Control', 'no-store');
    if (!(await service.store.canWork())) {
      return { online: false, hasNoDatabase: true };
    }
    const hostname = hostOf(raw, trustProxy).replace(/:\d+$/, '');
    const isAtThisComputer = reachOf(hostname) === 'local' && LOOPBACK.test(addressOf(raw, trustProxy));
    return { online: true, network: isAtThisComputer ? (network?.() ?? []) : [] };
  });
  app.get(prefix + INVITATION_PATH, (_request, reply) => reply.sendFile('index.html'));

  app.addHook('preClose', async () => dropSockets());
  app.addHook('onClose', () => service.close());
  return service;
}
