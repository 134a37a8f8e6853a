import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SUB_PATH = '/games/table';

/** Builds the site into a new temporary folder. */
export function buildSite() {
  const folder = mkdtempSync(join(tmpdir(), 'foldalatti-site-'));
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  execFileSync(process.execPath, [vite, 'build', '--logLevel', 'warn', '--outDir', folder, '--emptyOutDir'], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  return folder;
}

/** Serves a folder under a sub-path only, so that an absolute address in the build fails. */
export async function serveSite(folder: string, port = 0) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(`${SUB_PATH}/`)) {
      request.url = request.url.slice(SUB_PATH.length);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
