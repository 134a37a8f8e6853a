import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { codeOf, Refusal } from './refusal.ts';

export const USUAL_PORT = 4173;
export const USUAL_HOST = 'localhost';
const HIGHEST_PORT = 65_535;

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

/** Files in assets/ have their content's hash in their names; the rest change with every version. */
function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

/** Serves the built app until the process is stopped. With no port asked for, a taken one gives way to a free one. */
export async function serve(host: string, askedPort: string | undefined): Promise<void> {
  const port = askedPort === undefined ? USUAL_PORT : readPort(askedPort);
  if (!existsSync(join(SITE, 'index.html'))) {
    throw new Refusal('The app has not been built yet. Run "npm run build" first, or "npm start".');
  }
  // `dev` looks each file up when it is asked for, so a new build does not pull listed files from under the server.
  const server = createServer(sirv(SITE, { dev: true, etag: true, setHeaders }));
  try {
    // `localhost` alone may bind only ::1, and then 127.0.0.1 would not answer.
    await once(server.listen(port, host === USUAL_HOST ? '127.0.0.1' : host), 'listening');
  } catch (error) {
    if (askedPort === undefined && codeOf(error) === 'EADDRINUSE') {
      console.error(`Port ${port} is already in use, so a free one is taken. Saved games belong to their address.`);
      return serve(host, '0');
    }
    throw new Refusal(describeFailure(error, host, port));
  }
  const address = server.address();
  const listening = typeof address === 'object' && address ? address.port : port;
  console.log(`Földalatti is at http://${isIPv6(host) ? `[${host}]` : host}:${listening}/ (Ctrl+C stops it)`);
}
