import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../online/servers.ts';
import { provide } from './programs.ts';

const NOBODY = 65_534;

/** A PostgreSQL of its own, in a temporary folder and on a free port. */
export async function startPostgres() {
  const programs = provide('initdb');
  const folder = mkdtempSync(join(tmpdir(), 'foldalatti-postgres-'));
  const [data, port] = [join(folder, 'data'), await freePort()];
  // It refuses to run as root.
  const [uid, gid] = process.getuid() === 0 ? [NOBODY, NOBODY] : [process.getuid(), process.getgid()];
  chownSync(folder, uid, gid);
  // So that a container's user can reach the socket.
  chmodSync(folder, 0o711);
  const run = (program, ...options) =>
    execFileSync(join(programs, program), options, {
      cwd: folder,
      uid,
      gid,
      env: { ...process.env, HOME: folder },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  const control = (...options) => run('pg_ctl', '-D', data, ...options);
  const urlOf = (database) => `postgres://games@127.0.0.1:${port}/${database}`;
  run('initdb', '-D', data, '--no-sync', '--auth=trust', '--username=games', '--encoding=UTF8', '--no-locale');
  const postgres = {
    url: urlOf('postgres'),
    data,
    socketFolder: folder,
    /** Runs one of PostgreSQL's programs in the temporary folder. */
    run,
    /** Gives the URL of a new, empty database. */
    addDatabase(name, encoding = 'UTF8') {
      run('createdb', `--maintenance-db=${postgres.url}`, `--encoding=${encoding}`, '--template=template0', name);
      return urlOf(name);
    },
    start: () => control('start', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ${folder}`),
    /** `immediate` is a crash, and the next start recovers from it. */
    stop: (mode = 'immediate') => control('stop', '-m', mode),
    remove() {
      postgres.stop();
      rmSync(folder, { recursive: true });
    },
  };
  postgres.start();
  return postgres;
}
