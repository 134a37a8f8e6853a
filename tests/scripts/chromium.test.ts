import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { provideChromium } from '../../scripts/chromium.ts';

vi.mock('@playwright/test', () => ({ chromium: { executablePath: () => join(folder, 'downloaded') } }));

// The PATH holds only this folder, so the installers that run are the stand-ins below.
let folder: string;
const standIn = (name, body) =>
  writeFileSync(join(folder, name), `#!/bin/sh\necho ${name} $1 >> "${folder}/log"\n${body}\n`, { mode: 0o755 });
const log = () => readFileSync(join(folder, 'log'), 'utf8');

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'foldalatti-path-'));
  vi.stubEnv('PATH', folder).stubEnv('CHROMIUM_PATH', '');
  vi.spyOn(console, 'error').mockReturnValue();
  standIn('apt-get', `[ $1 = install ] && : > "${folder}/chromium"`);
  standIn('npx', `: > "${folder}/downloaded"`);
});

afterEach(() => {
  vi.unstubAllEnvs().restoreAllMocks();
  rmSync(folder, { recursive: true });
});

test('the setting comes before the PATH, and must name a file', () => {
  standIn('chromium', '');
  expect(provideChromium()).toBe(join(folder, 'chromium'));
  vi.stubEnv('CHROMIUM_PATH', process.execPath);
  expect(provideChromium()).toBe(process.execPath);
  vi.stubEnv('CHROMIUM_PATH', join(folder, 'nothing'));
  expect(provideChromium).toThrow('CHROMIUM_PATH names no file');
});

test.each([
  [0, 'chromium', 'apt-get update\napt-get install\n'],
  [1000, 'downloaded', 'npx playwright\n'],
])('with no browser, user %i installs one', (user, program, commands) => {
  vi.spyOn(process, 'getuid').mockReturnValue(user);
  expect([provideChromium(), log()]).toEqual([join(folder, program), commands]);
});

test('a browser that cannot be installed is a failure', () => {
  standIn('apt-get', 'exit 1');
  standIn('npx', 'exit 1');
  expect(provideChromium).toThrow('Chromium could not be installed');
});
