import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { makeToken } from '../../src/online/tokens.ts';
import { makeFolder, serveApart, serveHere } from './servers.ts';

/** A server for all the tests of a file, and `serveWith`, which gives one test a server with options of its own. */
export async function serveForFile(options = {}) {
  const folder = makeFolder();
  const server = await serveHere({ folder, ...options });
  afterAll(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });
  async function serveWith(own, name = makeToken()) {
    const other = await serveHere({ folder: join(folder, name), ...own });
    onTestFinished(() => other.close());
    return other;
  }
  return { folder, server, site: server.site, serveWith };
}

/** A server in a process of its own, which is killed when the test ends. */
export async function serveForTest(options, wrapper?) {
  const server = await serveApart(options, wrapper);
  onTestFinished(() => server.stop());
  return server;
}
