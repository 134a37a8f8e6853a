import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { type Addresses, addressesOf } from '../server/addresses.ts';
import { logToStandardError as log } from '../server/log.ts';
import { describeLocation } from '../server/store/location.ts';
import { greeting } from './greeting.ts';
import { codeOf, Refusal } from './refusal.ts';
import { readLimits, readLocation, type ServeOptions } from './serveOptions.ts';

export const USUAL_PORT = 4173;
export const USUAL_HOST = 'localhost';
const HIGHEST_PORT = 65_535;
/** In milliseconds. */
const STOP_TIME = 6000;

/** Two folders up from src/cli, and from lib/cli in the package. */
const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > HIGHEST_PORT) {
    throw new Refusal(`--port must be a whole number from 0 to ${HIGHEST_PORT}, not "${text}".`);
  }
  return Number(text);
}

function describeFailure(error: unknown, host: string, port: number): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port, or any free one with --port 0.`;
    case 'EACCES':
      return `Port ${port} may not be used by this user. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Check --host.`;
    default:
      return `Cannot serve on ${host}, port ${port}: ${String(error)}`;
  }
}

/** Gives the port that was taken. With no port asked for, a taken one gives way to a free one. */
async function listen(app: FastifyInstance, host: string, askedPort: number | undefined): Promise<number> {
  const port = askedPort ?? USUAL_PORT;
  try {
    // `localhost` alone may bind only ::1, and then 127.0.0.1 would not answer.
    await app.listen({ port, host: host === USUAL_HOST ? '127.0.0.1' : host });
  } catch (error) {
    if (askedPort === undefined && codeOf(error) === 'EADDRINUSE') {
      console.error(`Port ${port} is already in use, so a free one is taken. Saved games belong to their address.`);
      return listen(app, host, 0);
    }
    await app.close();
    throw new Refusal(describeFailure(error, host, port));
  }
  const address = app.server.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** A second signal, or a database that hangs, ends the process anyway: every acknowledged move is on disk. */
function stopOnSignals(app: FastifyInstance): void {
  const stop = (signal: NodeJS.Signals): void => {
    process.off('SIGTERM', stop).off('SIGINT', stop);
    log(`Stopping on ${signal}.`);
    setTimeout(() => process.exit(), STOP_TIME).unref();
    void app.close();
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
}

/** Serves the built app, and its online games, until the process is stopped. */
export async function serve(options: ServeOptions, site: string = SITE, now?: () => number): Promise<void> {
  const host = options.host || USUAL_HOST;
  const trustProxy = options['trust-proxy'];
  const askedPort = options.port === undefined ? undefined : readPort(options.port);
  const [location, limits] = [readLocation(options), readLimits(options)];
  if (!existsSync(join(site, 'index.html'))) {
    throw new Refusal('The app has not been built yet. Run "npm run build" first, or "npm start".');
  }
  // Loaded only here, so that the other commands start quickly.
  const { createHttpServer } = await import('../server/http.ts');
  const { serveGames } = await import('../server/games/routes.ts');
  const app = createHttpServer({ site, trustProxy });
  const addresses = (): Addresses => addressesOf(host, port, networkInterfaces());
  const games = serveGames(app, { location, limits, log, trustProxy, now, network: () => addresses().network });
  const port = await listen(app, host, askedPort);
  stopOnSignals(app);
  console.log(greeting(addresses(), process.stdout.isTTY === true));
  log(`Online games are kept in ${describeLocation(location)}.`);
  await games.removeIdleGames();
}
