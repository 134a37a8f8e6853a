import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { eventually } from '../online/devices.ts';
import { freePort, ROOT } from '../online/servers.ts';
import { provide } from './programs.ts';

function makeFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'foldalatti-compose-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** What Compose makes of compose.yaml beside a `.env` of this text. */
export function readCompose(dotEnv, ...flags) {
  const cwd = makeFolder();
  cpSync(join(ROOT, 'compose.yaml'), join(cwd, 'compose.yaml'));
  writeFileSync(join(cwd, '.env'), dotEnv);
  const program = join(provide('docker-compose'), 'docker-compose');
  const options = { cwd, env: { HOME: cwd }, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(program, [...flags, 'config', '--format=json'], options);
  return status === 0 ? JSON.parse(stdout) : { error: stderr };
}

/** Caddy with the very Caddyfile, before the server on this port. Over plain HTTP, it asks nobody for a certificate. */
export async function startCaddy(appPort) {
  const [program, folder, port] = [join(provide('caddy'), 'caddy'), makeFolder(), await freePort()];
  const env = { HOME: folder, DOMAIN: `http://127.0.0.1:${port}`, APP: `127.0.0.1:${appPort}` };
  const config = execFileSync(program, ['adapt', '--config', 'Caddyfile'], { cwd: ROOT, env, encoding: 'utf8' });
  writeFileSync(join(folder, 'caddy.json'), config.replace(`":${port}"`, `"127.0.0.1:${port}"`));
  const caddy = spawn(program, ['run', '--config', 'caddy.json'], { cwd: folder, env, stdio: 'ignore' });
  const exited = once(caddy, 'exit');
  onTestFinished(async () => void (caddy.kill() && (await exited)));
  const site = `${env.DOMAIN}/`;
  await eventually(() => fetch(`${site}health`).then(({ status }) => status, String)).toBe(200);
  return site;
}
