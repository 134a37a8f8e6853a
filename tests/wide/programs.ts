import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../online/servers.ts';
import { installPackages } from './install.ts';

const POSTGRES_VERSIONS = '/usr/lib/postgresql';

const newestPostgres = () =>
  existsSync(POSTGRES_VERSIONS) ? String(Math.max(...readdirSync(POSTGRES_VERSIONS).map(Number))) : '';

/** For each program: its package in Debian, the folder that that puts it in, and its package in conda-forge. */
const PROGRAMS = {
  initdb: { debian: 'postgresql', folder: () => join(POSTGRES_VERSIONS, newestPostgres(), 'bin'), conda: 'postgresql' },
  nginx: { debian: 'nginx-light', folder: () => '/usr/sbin', conda: 'nginx' },
  openssl: { debian: 'openssl', folder: () => '/usr/bin', conda: 'openssl' },
  sqlite3: { debian: 'sqlite3', folder: () => '/usr/bin', conda: 'sqlite' },
};

/** The folder that holds this program. A missing one comes from Debian or, without the right to that, from conda-forge. */
export function provide(program: keyof typeof PROGRAMS): string {
  const { debian, folder, conda } = PROGRAMS[program];
  const prefix = join(ROOT, '.cache/programs', conda);
  const find = () =>
    [folder(), join(prefix, 'sbin'), join(prefix, 'bin')].find((one) => existsSync(join(one, program)));
  if (!find()) {
    try {
      installPackages([debian]);
    } catch {
      const options = ['--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
      spawnSync('micromamba', ['create', ...options, conda], { stdio: ['ignore', 'ignore', 'inherit'] });
    }
  }
  const found = find();
  if (!found) {
    throw new Error(`${program} is needed. Neither apt-get could install ${debian}, nor micromamba ${conda}.`);
  }
  return found;
}
