import react from '@vitejs/plugin-react';
import { defineConfig, type TestUserConfig } from 'vitest/config';
import { BUILD_TARGETS } from './scripts/browsers.ts';
import { compressedTwins } from './scripts/compress.ts';
import { firstScreen } from './scripts/firstScreen/plugin.ts';
import { licences } from './scripts/licences.ts';
import { manifests } from './scripts/manifests.ts';
import { rapierAsFile } from './scripts/rapierFile.ts';
import { contentPolicy, icons, offlineApp } from './scripts/site.ts';
import { trimFonts } from './scripts/trimFonts.ts';
import { trimShaders } from './scripts/trimShaders.ts';

const UNIT = { include: ['tests/**/*.test.ts'], exclude: ['tests/page/**'] };
/** These fake no global, so they can share what is slow to make: three, Rapier, and the computers' tables. */
const SHARING = 'tests/{drills,lessons,players,puzzles,rules,scene}/**/*.test.ts';
/** These start servers, commands or the compiler, which takes too long for `npm run check`. */
const SLOW = [
  'tests/{cli,compat,online}/*.test.ts',
  'tests/scene/models.test.ts',
  'tests/scripts/{installMissing,licences}.test.ts',
  'tests/words/unusedTexts.test.ts',
];

const projects = (tests: Record<string, TestUserConfig>): TestUserConfig => ({
  projects: Object.entries(tests).map(([name, test]) => ({ extends: true, test: { name, ...test } })),
});

/** The tests of `npm test` that run in Node. The page is bundled only if one of its tests runs. */
const IN_NODE = projects({
  'quick-shared': { include: [SHARING], exclude: SLOW, isolate: false },
  'quick-apart': { ...UNIT, exclude: [...UNIT.exclude, SHARING, ...SLOW] },
  slow: { include: SLOW },
  page: {
    include: ['tests/page/*.{spec,test}.ts'],
    globalSetup: 'tests/page/harness/bundle.ts',
    // Every test has a new window anyway.
    isolate: false,
  },
});

/** The suites that `npm test` leaves out, by the `--mode` that runs them. */
const SUITES: Readonly<Record<string, TestUserConfig>> = {
  // Deleting an install can take longer than a hook's usual ten seconds.
  package: { include: ['tests/package/*.check.ts'], hookTimeout: 600_000 },
  whole: { ...UNIT, env: { TEST_RUNS: 'whole' } },
  wide: { include: ['tests/wide/*.wide.ts'], fileParallelism: false, hookTimeout: 600_000 },
};

export default defineConfig(({ mode }) => ({
  base: './',
  // Kept out of node_modules, so that checkouts which share one install do not share a cache.
  cacheDir: '.cache/vite',
  plugins: [
    react(),
    icons(),
    rapierAsFile(),
    trimShaders(),
    trimFonts(),
    contentPolicy(),
    manifests(),
    licences(),
    // The first screen's pictures are taken of a `bare` build.
    mode !== 'bare' && [firstScreen(), offlineApp(), mode !== 'uncompressed' && compressedTwins()],
  ],
  build: {
    target: BUILD_TARGETS,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1500,
    // Compressing and drawing take most of a build, by design.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  worker: { format: 'es' },
  test: {
    testTimeout: 180_000,
    // Vitest would leave one core idle, which on two cores doubles the wait.
    maxWorkers: '100%',
    // Fiber and Rapier warn of their own use of three and of WebAssembly, for every world that a test makes.
    onConsoleLog: (log) => !/^(THREE\.Clock: This module|using deprecated parameters for the init)/.test(log),
    // Node would take their CommonJS builds, and with those a second copy of three and of Rapier.
    alias: [
      {
        find: /^@react-three\/(fiber|rapier|test-renderer)$/,
        replacement: '@react-three/$1/dist/react-three-$1.esm.js',
      },
    ],
    server: { deps: { inline: [/@react-three/] } },
    ...(SUITES[mode] ?? IN_NODE),
  },
}));
