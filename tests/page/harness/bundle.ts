import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { build } from 'vite';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Happy-dom lays nothing out, so it needs no styles. */
const noStyles = { name: 'no-styles', enforce: 'pre', load: (id) => (id.endsWith('.css') ? '' : null) };

/**
 * Runs once. It makes one script of the page and one of its worker, so that each load starts every module afresh,
 * the libraries too.
 */
export default async function bundle({ provide }) {
  const { output } = await build({
    configFile: false,
    root: pathOf('../../..'),
    publicDir: false,
    logLevel: 'error',
    plugins: [noStyles, react()],
    oxc: { jsx: { development: false } },
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': 'location.href' },
    worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } },
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: pathOf('entry.ts'),
        output: { format: 'iife', codeSplitting: false },
      },
    },
  });
  const scripts = output.filter(({ fileName }) => fileName.endsWith('.js'));
  provide('scripts', {
    page: scripts.find(({ isEntry }) => isEntry).code,
    workers: Object.fromEntries(
      scripts.filter(({ source }) => source).map((file) => [`/${file.fileName}`, file.source]),
    ),
  });
}
