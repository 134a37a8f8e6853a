import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  // Kept out of node_modules, so that checkouts which share one install do not share a cache.
  cacheDir: '.cache/vite',
  plugins: [react()],
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 2500 },
  worker: { format: 'es' },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 180_000 },
});
