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
  // The last two flags undo what `npm install --global` and `npm pack --dry-run` hand down.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false';
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  process.exit(status ?? 1);
}
