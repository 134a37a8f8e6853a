import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import { manifestName } from '../src/words/manifestName.ts';
import type { Texts } from '../src/words/texts.ts';
import { THEME_COLOUR } from './site.ts';

const FOLDER = fileURLToPath(new URL('../src/words/languages', import.meta.url));

/** Every address is relative. With one `start_url`, the manifests of all languages are the same app. */
async function manifestIn(language: string): Promise<object> {
  const { module } = await runnerImport<Pick<Texts, 'page'>>(join(FOLDER, language, 'page.ts'));
  return {
    name: 'Földalatti',
    short_name: 'Földalatti',
    lang: language,
    description: module.page.description,
    start_url: './',
    scope: './',
    display: 'standalone',
    categories: ['games', 'education'],
    theme_color: THEME_COLOUR,
    background_color: THEME_COLOUR,
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}

/** A web manifest for each language. The page links the English one until it knows its language. */
export function manifests(): Plugin {
  return {
    name: 'manifests',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: `./${manifestName('en')}` }, injectTo: 'head' },
    ],
    async generateBundle(): Promise<void> {
      for (const { name } of readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
        this.emitFile({ type: 'asset', fileName: manifestName(name), source: JSON.stringify(await manifestIn(name)) });
      }
    },
  };
}
