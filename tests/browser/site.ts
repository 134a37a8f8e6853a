import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createHttpServer } from '../../src/server/http.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SUB_PATH = '/games/table';

/** Builds the site into a new temporary folder. Compressing takes seconds, so it is done only on request. */
export function buildSite({ compressed = false, sourceMaps = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'foldalatti-site-'));
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  const mode = compressed ? 'production' : 'uncompressed';
  const maps = sourceMaps ? ['--sourcemap'] : [];
  execFileSync(
    process.execPath,
    [vite, 'build', '--mode', mode, '--logLevel', 'warn', '--outDir', folder, '--emptyOutDir', ...maps],
    {
      cwd: ROOT,
      stdio: 'inherit',
      // Vitest's own NODE_ENV would make a development build.
      env: { ...process.env, NODE_ENV: 'production' },
    },
  );
  return folder;
}

/** Serves a folder under a sub-path only, so that an absolute address in the build fails. */
export async function serveSite(folder: string, port = 0) {
  const app = createHttpServer({ site: folder, prefix: `${SUB_PATH}/` });
  const origin = await app.listen({ port, host: '127.0.0.1' });
  return { url: `${origin}${SUB_PATH}/`, close: () => app.close() };
}
