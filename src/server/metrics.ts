import { createServer, type Server } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { GameService } from './games/service.ts';

const COMMIT_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5];

function registryOf({ rooms, addresses, limits, happenings }: GameService): Registry {
  const registry = new Registry();
  const about = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `foldalatti_${name}`,
    help,
    registers: [registry],
  });
  // The event loop's delay is among these.
  collectDefaultMetrics({ register: registry });
  const games: Gauge = new Gauge({ ...about('games', 'Games in memory'), collect: () => games.set(rooms.all.length) });
  const connections: Gauge = new Gauge({
    ...about('connections', 'Open connections'),
    collect: () => connections.set(addresses.connections),
  });
  const created = new Counter(about('games_created_total', 'Games that were created here'));
  const moves = new Counter(about('moves_total', 'Moves that were stored from here'));
  const commits = new Histogram({
    ...about('commit_seconds', 'Time to commit a transaction'),
    buckets: COMMIT_SECONDS,
  });
  const refusals = new Counter({ ...about('refusals_total', 'Refusals, by limit'), labelNames: ['limit'] });
  for (const limit of [...Object.keys(limits), 'messageBytes', 'unreadBytes']) {
    // A series that begins with its first refusal would show no rise for it.
    refusals.inc({ limit }, 0);
  }
  happenings.on('created', () => created.inc());
  happenings.on('moved', () => moves.inc());
  happenings.on('committed', (seconds) => commits.observe(seconds));
  happenings.on('refused', (limit) => refusals.inc({ limit }));
  return registry;
}

/** Serves this process's figures to Prometheus, at /metrics. It is not listening yet. */
export function createMetricsServer(service: GameService): Server {
  const registry = registryOf(service);
  return createServer(async ({ url }, response) => {
    if (url?.split('?')[0] === '/metrics') {
      response.setHeader('Content-Type', registry.contentType).end(await registry.metrics());
    } else {
      response.writeHead(404).end('The metrics are at /metrics\n');
    }
  });
}
