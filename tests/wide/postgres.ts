import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../online/servers.ts';
import { installPackages } from './install.ts';

const VERSIONS = '/usr/lib/postgresql';

/** A PostgreSQL of its own, in a temporary folder and on a free port. */
export async function startPostgres() {
  installPackages(['postgresql']);
  const folder = mkdtempSync(join(tmpdir(), 'foldalatti-postgres-'));
  const [data, port] = [join(folder, 'data'), await freePort()];
  const programs = join(VERSIONS, String(Math.max(...readdirSync(VERSIONS).map(Number))), 'bin');
  // It refuses to run as root.
  const user = process.getuid() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
  const run = (program, ...options) => {
    const [command, ...rest] = [...user, join(programs, program), '-D', data, ...options];
    execFileSync(command, rest, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  };
  chmodSync(folder, 0o777);
  run('initdb', '--no-sync', '--auth=trust', '--username=games', '--encoding=UTF8');
  const postgres = {
    url: `postgres://games@127.0.0.1:${port}/postgres`,
    start: () => run('pg_ctl', 'start', '-l', join(folder, 'log'), '-o', `-p ${port} -h 127.0.0.1 -k ${folder}`),
    /** `immediate` is a crash, and the next start recovers from it. */
    stop: (mode = 'immediate') => run('pg_ctl', 'stop', '-m', mode),
    remove() {
      postgres.stop();
      rmSync(folder, { recursive: true });
    },
  };
  postgres.start();
  return postgres;
}
