import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { serveGames } from '../../src/server/games/routes.ts';
import { createHttpServer } from '../../src/server/http.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const makeFolder = () => mkdtempSync(join(tmpdir(), 'foldalatti-games-'));

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A server in this process, under a sub-path. */
export async function serveHere({ folder, site = ROOT, port = 0, ...options }) {
  const log = [];
  const prefix = '/games/table/';
  const app = createHttpServer({ site, prefix });
  let ahead = 0;
  const now = () => performance.now() + ahead;
  const service = serveGames(app, { location: { folder }, log: (line) => log.push(line), prefix, now, ...options });
  /** Puts the seats' clock forward, and sets off the timers that have run out by it. */
  function pass(seconds) {
    ahead += 1000 * seconds;
    for (const { audience } of service.rooms.all) {
      audience.tellRoster();
    }
  }
  const origin = await app.listen({ port, host: '127.0.0.1' });
  return { site: origin + prefix, port: Number(new URL(origin).port), log, service, pass, close: () => app.close() };
}

/** A server in a process of its own, which comes back on the same port. `wrapper` is a command to run it under. */
export async function serveApart(options, wrapper = []) {
  const server = {
    log: [],
    port: 0,
    async start() {
      const text = JSON.stringify({ ...options, host: '127.0.0.1', port: String(server.port) });
      const [command, ...rest] = [...wrapper, process.execPath, '--import', 'tsx', 'tests/online/serveMain.ts', text];
      server.process = spawn(command, rest, { cwd: ROOT });
      server.exited = once(server.process, 'exit');
      createInterface(server.process.stderr).on('line', (line) => server.log.push(line));
      server.output = createInterface(server.process.stdout);
      const [line] = await Promise.race([once(server.output, 'line'), server.exited]);
      if (typeof line !== 'string') {
        throw new Error(`The server did not start: ${server.log.join('\n')}`);
      }
      server.site = line.match(/http:\S+/)[0];
      server.port = Number(new URL(server.site).port);
    },
    /** Puts the seats' clock forward. */
    async pass(seconds) {
      server.process.stdin.write(`${1000 * seconds}\n`);
      for await (const [line] of on(server.output, 'line')) {
        if (/^\d+$/.test(line)) {
          return;
        }
      }
    },
    async stop(signal = 'SIGKILL') {
      server.process.kill(signal);
      return (await server.exited)[0];
    },
  };
  await server.start();
  return server;
}
