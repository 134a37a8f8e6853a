import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import semver from 'semver';
import { expect, onTestFinished, test } from 'vitest';

const SCRIPT = 'scripts/install-missing.cjs';
const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const [major, minor] = process.versions.node.split('.').map(Number);

/** Runs the script in a project that has no lock file, so that an attempt to install fails at once. */
function runIn(manifest, installed = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'foldalatti-install-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync(SCRIPT, join(cwd, SCRIPT));
  const empty = { engines, dependencies: {}, devDependencies: {}, optionalDependencies: {} };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ ...empty, ...manifest }));
  for (const [name, version] of Object.entries(installed)) {
    mkdirSync(join(cwd, 'node_modules', name), { recursive: true });
    writeFileSync(join(cwd, 'node_modules', name, 'package.json'), JSON.stringify({ version }));
  }
  const env = { ...process.env, npm_config_loglevel: 'error', npm_config_update_notifier: 'false' };
  return spawnSync(process.execPath, [SCRIPT], { cwd, env, encoding: 'utf8' });
}

test('every package that has to be installed supports all of our range of Node', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const narrower = Object.entries(packages).filter(
    ([, one]) => !one.optional && !semver.subset(engines.node, one.engines?.node ?? '*'),
  );
  // Only knip loads this one, and `npm run unused` shows that it runs on Node 20.
  expect(narrower.map(([path]) => path)).toEqual(['node_modules/strip-json-comments']);
});

test('our range is in the forms that the script reads', () => {
  expect(engines.node).toMatch(/^(\^\d+\.\d+\.0 \|\| )*>=\d+\.\d+\.0$/);
});

test.each([
  `^${major}.${minor}.0`,
  `^${major}.${minor + 1}.0`,
  `>=${major}.${minor + 1}.0`,
  `>=${major - 1}.${minor + 1}.0`,
  `^${major - 1}.0.0 || ^${major}.0.0`,
  `^${major - 1}.0.0 || >=${major + 1}.0.0`,
])('it reads the range %s as npm does', (node) => {
  expect(runIn({ engines: { node } }).status).toBe(semver.satisfies(process.version, node) ? 0 : 1);
});

test('the wrong Node is named before anything is installed', () => {
  expect(runIn({ engines: { node: '^90.19.0 || >=94.0.0' }, dependencies: { pg: '1.0.0' } }).stderr).toBe(
    `Földalatti needs Node 90 (from 90.19), or 94.0 and later. This is Node ${process.versions.node}, so install one of those first.\n`,
  );
});

test('an optional package is installed again if it is outdated, but not if it is missing', () => {
  const manifest = { optionalDependencies: { libsql: '2.0.0' } };
  expect(runIn(manifest)).toMatchObject({ status: 0, stderr: '' });
  expect(runIn(manifest, { libsql: '2.0.0' })).toMatchObject({ status: 0, stderr: '' });
  expect(runIn(manifest, { libsql: '1.0.0' }).stderr).toContain('npm ci');
});
