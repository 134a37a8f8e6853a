import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { type Addresses, addressesOf } from '../server/addresses.ts';
import { logToStandardError as log } from '../server/log.ts';
import { describeLocation } from '../server/store/location.ts';
import { greeting } from './greeting.ts';
import { listen, listenForMetrics } from './listen.ts';
import { Refusal } from './refusal.ts';
import { readSettings, type ServeOptions, unknownVariables } from './serveOptions.ts';

/** In milliseconds. */
const STOP_TIME = 6000;

/** Two folders up from src/cli, and from lib/cli in the package. */
const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

/** A second signal, or a database that hangs, ends the process anyway: every acknowledged move is on disk. */
function stopOnSignals(app: FastifyInstance): void {
  const stop = (signal: NodeJS.Signals): void => {
    process.off('SIGTERM', stop).off('SIGINT', stop);
    log(`Stopping on ${signal}.`);
    setTimeout(() => {
      log('Gave up waiting for a clean stop.');
      process.exit();
    }, STOP_TIME).unref();
    void app.close();
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
}

/** Serves the built app, and its online games, until the process is stopped. */
export async function serve(options: ServeOptions, site: string = SITE, now?: () => number): Promise<void> {
  const settings = readSettings(options, process.env);
  const { host, location, limits, trustProxy, metricsPort } = settings;
  if (!existsSync(join(site, 'index.html'))) {
    throw new Refusal('The app has not been built yet. Run "npm run build" first, or "npm start".');
  }
  // Loaded only here, so that the other commands start quickly.
  const { createHttpServer } = await import('../server/http.ts');
  const { serveGames } = await import('../server/games/routes.ts');
  const app = createHttpServer({ site });
  const addresses = (): Addresses => addressesOf(host, port, networkInterfaces());
  const games = serveGames(app, { location, limits, log, trustProxy, now, network: () => addresses().network });
  const metrics = metricsPort === undefined ? null : (await import('../server/metrics.ts')).createMetricsServer(games);
  const port = await listen(app, settings);
  const metricsAt = metrics && (await listenForMetrics(metrics, app, settings));
  stopOnSignals(app);
  console.log(greeting(addresses(), process.stdout.isTTY === true));
  log(`Online games are kept in ${describeLocation(location)}.`);
  if (metricsAt) {
    const reach = addresses().network.length > 0 ? ' and open to other devices too' : '';
    log(`Metrics are at ${addressesOf(host, metricsAt, {}).here}metrics${reach}`);
  }
  for (const name of unknownVariables(process.env)) {
    log(`Warning: ${name} is not one of the server's variables, and is ignored.`);
  }
  await games.removeIdleGames();
}
