import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from '../online/devices.ts';
import { freePort, ROOT } from '../online/servers.ts';
import { provide } from './programs.ts';

/** nginx with the very configuration that docs/hosting.md gives, in front of the two servers on these ports. */
export async function startNginx([first, second]) {
  const program = join(provide('nginx'), 'nginx');
  const folder = mkdtempSync(join(tmpdir(), 'foldalatti-nginx-'));
  const port = await freePort();
  const documented = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8')
    .match(/```nginx\n(.*?)```/s)[1]
    .replace(':4173;', `:${first};`)
    .replace(':4174;', `:${second};`)
    .replace('listen 80;', `listen 127.0.0.1:${port};`);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`);
  // Started by root, a build may look for a group that this system lacks.
  const user = process.getuid() === 0 ? 'user root;' : '';
  const config = `${user} daemon off; master_process off; pid pid; events {} http { access_log off; ${paths.join(' ')} ${documented} }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  const nginx = spawn(program, ['-p', folder, '-c', 'nginx.conf', '-e', 'errors'], { stdio: 'inherit' });
  const site = `http://127.0.0.1:${port}/games/`;
  await eventually(() => fetch(`${site}health`).then(({ status }) => status, String)).toBe(200);
  return {
    site,
    async stop() {
      nginx.kill();
      await once(nginx, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
