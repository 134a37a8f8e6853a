import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../online/servers.ts';
import { installPackages } from './install.ts';

const POSTGRES_VERSIONS = '/usr/lib/postgresql';

const newestPostgres = () =>
  existsSync(POSTGRES_VERSIONS) ? String(Math.max(...readdirSync(POSTGRES_VERSIONS).map(Number))) : '';

/** For each program: its package in Debian, the folder that that puts it in, and its package in conda-forge, if any. */
const PROGRAMS = {
  actionlint: { conda: 'actionlint' },
  buildah: { debian: 'buildah', folder: () => '/usr/bin' },
  caddy: { debian: 'caddy', folder: () => '/usr/bin' },
  debootstrap: { debian: 'debootstrap', folder: () => '/usr/sbin' },
  // Debian 12 has only the first generation, which cannot read compose.yaml.
  'docker-compose': { conda: 'docker-compose' },
  initdb: { debian: 'postgresql', folder: () => join(POSTGRES_VERSIONS, newestPostgres(), 'bin'), conda: 'postgresql' },
  nginx: { debian: 'nginx-light', folder: () => '/usr/sbin', conda: 'nginx' },
  openssl: { debian: 'openssl', folder: () => '/usr/bin', conda: 'openssl' },
  pdftocairo: { debian: 'poppler-utils', folder: () => '/usr/bin', conda: 'poppler' },
  ps: { debian: 'procps', folder: () => '/usr/bin' },
  sqlite3: { debian: 'sqlite3', folder: () => '/usr/bin', conda: 'sqlite' },
  zbarimg: { debian: 'zbar-tools', folder: () => '/usr/bin', conda: 'zbar' },
};

/** The folder that holds this program. A missing one comes from Debian or, failing that, from conda-forge. */
export function provide(program: keyof typeof PROGRAMS): string {
  const { debian, folder, conda } = PROGRAMS[program];
  const prefix = join(ROOT, '.cache/programs', conda ?? program);
  const find = () =>
    [folder?.(), join(prefix, 'sbin'), join(prefix, 'bin')].find((one) => one && existsSync(join(one, program)));
  if (!find() && debian) {
    try {
      installPackages([debian]);
    } catch (error) {
      if (!conda) {
        throw error;
      }
    }
  }
  if (!find() && conda) {
    const options = ['--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
    spawnSync('micromamba', ['create', ...options, conda], { stdio: ['ignore', 'ignore', 'inherit'] });
  }
  const found = find();
  if (!found) {
    const tried = [debian && `${debian} with apt-get`, conda && `${conda} with micromamba`].filter(Boolean);
    throw new Error(`${program} is needed. Installing ${tried.join(' or ')} failed.`);
  }
  return found;
}
