import react from '@vitejs/plugin-react';
import { defineConfig, type TestUserConfig } from 'vitest/config';
import { BUILD_TARGETS } from './scripts/browsers.ts';
import { compressedTwins } from './scripts/compress.ts';
import { firstScreen } from './scripts/firstScreen/plugin.ts';
import { manifests } from './scripts/manifests.ts';
import { rapierAsFile } from './scripts/rapierFile.ts';
import { contentPolicy, icons, offlineApp } from './scripts/site.ts';
import { trimFonts } from './scripts/trimFonts.ts';
import { trimShaders } from './scripts/trimShaders.ts';

/** The suites that `npm test` leaves out, by the `--mode` that runs them. */
const SUITES: Readonly<Record<string, TestUserConfig>> = {
  package: { include: ['tests/package/*.check.ts'] },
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
    ...(SUITES[mode] ?? { include: ['tests/**/*.test.ts'] }),
  },
}));
