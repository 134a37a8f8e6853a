// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(path: string) => Record<string, any>} */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** @type {(entry: [string, string]) => boolean} */
const isInstalled = ([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
};

const { dependencies, devDependencies } = readJson('package.json');
if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // npm's output goes to standard error, so that the command line's answers stay clean.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { shell: true, stdio: ['ignore', 2, 2] });
  process.exit(status ?? 1);
}
