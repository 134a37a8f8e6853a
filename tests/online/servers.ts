import { spawn } from 'node:child_process';
import { once } from 'node:events';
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
  const service = serveGames(app, { location: { folder }, log: (line) => log.push(line), prefix, ...options });
  const origin = await app.listen({ port, host: '127.0.0.1' });
  return { site: origin + prefix, port: Number(new URL(origin).port), log, service, close: () => app.close() };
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
      const [line] = await Promise.race([once(createInterface(server.process.stdout), 'line'), server.exited]);
      if (typeof line !== 'string') {
        throw new Error(`The server did not start: ${server.log.join('\n')}`);
      }
      server.site = line.match(/http:\S+/)[0];
      server.port = Number(new URL(server.site).port);
    },
    async stop(signal = 'SIGKILL') {
      server.process.kill(signal);
      return (await server.exited)[0];
    },
  };
  await server.start();
  return server;
}
