import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const CACHE = join(ROOT, '.cache/bench');

export function compileServer() {
  execSync('npx tsc -p tsconfig.package.json --outDir .cache/bench/lib', { cwd: ROOT, stdio: 'inherit' });
}

/** Runs one of the servers of server.mjs for as long as `use` takes, on a folder that `store` has filled. */
export async function withServer(which, store, use) {
  // Beside the project, as a temporary folder may be in memory.
  const folder = mkdtempSync(join(CACHE, 'games-'));
  const stored = await store(folder);
  const server = fork(fileURLToPath(new URL('server.mjs', import.meta.url)), [which, CACHE, folder], {
    execArgv: ['--expose-gc'],
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const next = async () => (await once(server, 'message'))[0];
  try {
    const port = await next();
    return await use(
      { port, site: `http://127.0.0.1:${port}/`, ask: (question) => server.send(question) && next() },
      stored,
    );
  } finally {
    server.disconnect();
    await once(server, 'exit');
    rmSync(folder, { recursive: true });
  }
}
