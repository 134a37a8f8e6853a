import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { type AddressInfo, createServer, type Server } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { codeOf } from '../server/log.ts';
import { Refusal } from './refusal.ts';
import { type Settings, USUAL_HOST, USUAL_PORT } from './serveOptions.ts';

/** These are printed as `localhost`, but listen on IPv4 alone. */
const HALF_OF_LOCALHOST = [USUAL_HOST, '0.0.0.0'];

const portOf = (server: Server): number => (server.address() as AddressInfo).port;
const addressOf = (host: string): string => (host === USUAL_HOST ? '127.0.0.1' : host);

function describeFailure(error: unknown, { host, chosenBy }: Settings, port: number, portBy: string): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with ${portBy}; 0 takes any free one.`;
    case 'EACCES':
      return `Port ${port} may not be used by this user. Choose one above 1023 with ${portBy}.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Check ${chosenBy.host}.`;
    default:
      return `Cannot serve on ${host}, port ${port}: ${String(error)}`;
  }
}

/**
 * Browsers try `localhost` on ::1 first, so the port has to be ours there too. Its connections are handed to the
 * one HTTP server, which has the WebSockets. A computer without IPv6 gives nothing.
 */
async function listenOnIPv6Loopback(http: Server, port: number): Promise<Server | undefined> {
  // An HTTP server sets these two on its own connections.
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
    http.listening ? http.emit('connection', socket) : socket.destroy(),
  );
  try {
    await once(server.listen(port, '::1'), 'listening');
    return server;
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') {
      throw error;
    }
    return undefined;
  }
}

async function take(app: FastifyInstance, host: string, port: number): Promise<number> {
  // This comes first, as fastify cannot move to another port once it listens.
  const second = HALF_OF_LOCALHOST.includes(host) ? await listenOnIPv6Loopback(app.server, port) : undefined;
  try {
    await app.listen({ port: second ? portOf(second) : port, host: addressOf(host) });
  } catch (error) {
    second?.close();
    throw error;
  }
  app.server.once('close', () => second?.close());
  return portOf(app.server);
}

/** Gives the port that was taken. With no port asked for, a taken one gives way to a free one. */
export async function listen(app: FastifyInstance, settings: Settings): Promise<number> {
  try {
    return await take(app, settings.host, settings.port ?? USUAL_PORT);
  } catch (error) {
    // Even port 0 can fail, where the port that is free on ::1 is taken on IPv4.
    if (settings.port || codeOf(error) !== 'EADDRINUSE') {
      await app.close();
      throw new Refusal(describeFailure(error, settings, settings.port ?? USUAL_PORT, settings.chosenBy.port));
    }
    if (settings.port === undefined) {
      console.error(
        `Port ${USUAL_PORT} is already in use, so a free one is taken. Saved games belong to their address.`,
      );
    }
    return listen(app, { ...settings, port: 0 });
  }
}

/** On the page's host, and for as long as the page is served. Gives the port that was taken. */
export async function listenForMetrics(metrics: HttpServer, app: FastifyInstance, settings: Settings): Promise<number> {
  const { host, metricsPort = 0, chosenBy } = settings;
  try {
    await once(metrics.listen(metricsPort, addressOf(host)), 'listening');
  } catch (error) {
    await app.close();
    throw new Refusal(describeFailure(error, settings, metricsPort, chosenBy.metricsPort));
  }
  app.server.once('close', () => metrics.close().closeAllConnections());
  return portOf(metrics);
}
