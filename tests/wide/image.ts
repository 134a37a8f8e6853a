import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { ROOT } from '../online/servers.ts';
import { provide } from './programs.ts';

/** The least system of this computer's own release. It takes a minute to make, so it is kept. */
function leastSystem() {
  const [, release] = readFileSync('/etc/os-release', 'utf8').match(/^VERSION_CODENAME=(\w+)/m);
  const archive = join(ROOT, `.cache/programs/${release}.tar`);
  if (!existsSync(archive)) {
    const folder = mkdtempSync(join(tmpdir(), 'foldalatti-system-'));
    execFileSync(join(provide('debootstrap'), 'debootstrap'), ['--variant=minbase', release, join(folder, 'root')]);
    mkdirSync(dirname(archive), { recursive: true });
    execFileSync('tar', ['-cf', `${archive}.part`, '-C', join(folder, 'root'), '.']);
    renameSync(`${archive}.part`, archive);
    rmSync(folder, { recursive: true });
  }
  return archive;
}

/** The container's first process, which is the one that an engine sends SIGTERM to. */
function firstProcessUnder(parent) {
  const child = execFileSync(join(provide('ps'), 'ps'), ['-o', 'pid=,args=', '--ppid', parent]);
  const [, pid, program] = String(child).match(/(\d+) (\S+)/);
  return program.startsWith('buildah') ? firstProcessUnder(pid) : Number(pid);
}

/**
 * Builds the Dockerfile with buildah, which needs neither an engine nor a registry of images. In place of Node's own
 * image stands that least system with this computer's Node, npm and certificates. Its containers share our network.
 */
export function buildImage() {
  if (process.getuid() !== 0) {
    throw new Error('Building the image needs root.');
  }
  const program = join(provide('buildah'), 'buildah');
  const folder = mkdtempSync(join(tmpdir(), 'foldalatti-image-'));
  const storage = ['--storage-driver=vfs', `--root=${folder}/images`, `--runroot=${folder}/run`];
  const options = { cwd: ROOT, env: { ...process.env, BUILDAH_ISOLATION: 'chroot' }, encoding: 'utf8' };
  const buildah = (...words) => execFileSync(program, [...storage, ...words], { ...options, stdio: 'pipe' }).trim();

  const base = buildah('from', 'scratch');
  const npm = realpathSync(execFileSync('which', ['npm'], { encoding: 'utf8' }).trim());
  buildah('add', base, leastSystem(), '/');
  buildah('copy', base, process.execPath, '/usr/local/bin/node');
  buildah('copy', base, join(npm, '../..'), '/usr/local/lib/npm');
  buildah(
    'copy',
    base,
    process.env.NODE_EXTRA_CA_CERTS ?? '/etc/ssl/certs/ca-certificates.crt',
    '/etc/authorities.crt',
  );
  buildah('config', '--env=PATH=/usr/local/bin:/usr/bin:/bin', '--env=NODE_EXTRA_CA_CERTS=/etc/authorities.crt', base);
  buildah('run', base, '--', 'ln', '-s', '../lib/npm/bin/npm-cli.js', '/usr/local/bin/npm');
  buildah('commit', '--rm', base, 'stand-in');
  // The format is Docker's, as the other has no health check.
  buildah('build', '--format=docker', '--pull-never', '--build-arg=BASE=stand-in', '--tag=foldalatti', '.');
  const { config } = JSON.parse(buildah('inspect', '--type=image', 'foldalatti')).Docker;

  /** A new container with these variables, and these folders mounted at their paths. */
  function create(variables, volumes) {
    const name = buildah('from', '--pull-never', 'foldalatti');
    // buildah would put a volume of its own where the image declares one, in place of the one that is asked for.
    buildah('config', ...Object.keys(volumes).map((path) => `--volume=${path}-`), name);
    const flags = [
      ...Object.entries(variables).map(([variable, value]) => `--env=${variable}=${value}`),
      ...Object.entries(volumes).map(([path, source]) => `--volume=${source}:${path}`),
    ];
    const run = (command) => [...storage, 'run', ...flags, name, '--', ...command];
    const exec = (...command) => spawnSync(program, run(command), options);
    return {
      name,
      exec,
      isHealthy: () => exec(...config.Healthcheck.Test.slice(1)).status === 0,
      async start() {
        const child = spawn(program, run(config.Entrypoint), options);
        const ended = once(child, 'close');
        onTestFinished(async () => void (child.kill() && (await ended)));
        const log = [];
        createInterface(child.stderr).on('line', (line) => log.push(line));
        const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
        if (typeof line !== 'string') {
          throw new Error(`The container did not start: ${log.join('\n')}`);
        }
        const pid = firstProcessUnder(String(child.pid));
        return { site: line.match(/http:\S+/)[0], log, pid, stop: async () => process.kill(pid) && (await ended)[0] };
      },
    };
  }

  return {
    config,
    create,
    /** As an engine makes one: a copy of the image's folder, with its owner. */
    addVolume(path) {
      const volume = join(mkdtempSync(join(folder, 'volume-')), 'volume');
      execFileSync('cp', ['--archive', join(buildah('mount', create({}, {}).name), path), volume]);
      return volume;
    },
    remove() {
      buildah('rm', '--all');
      rmSync(folder, { recursive: true });
    },
  };
}
