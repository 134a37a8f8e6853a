import type { HtmlTagDescriptor, Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { OFFER_PATH } from '../src/online/offer.ts';
import { CONTENT_POLICY } from '../src/server/policy.ts';

export const THEME_COLOUR = '#efe4d0';

const CHARSET = /<meta charset=[^>]*>/;

const HEAD_TAGS: HtmlTagDescriptor[] = [
  { tag: 'link', attrs: { rel: 'icon', href: './icon-48.png', sizes: '48x48' } },
  { tag: 'link', attrs: { rel: 'icon', href: './icon.svg', type: 'image/svg+xml' } },
  { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-apple.png' } },
  { tag: 'meta', attrs: { name: 'theme-color', content: THEME_COLOUR } },
];

export function icons(): Plugin {
  return { name: 'icons', transformIndexHtml: () => HEAD_TAGS.map((tag) => ({ ...tag, injectTo: 'head' })) };
}

/** Only in the built page: the development server needs inline scripts. */
export function contentPolicy(): Plugin {
  return {
    name: 'content-policy',
    apply: 'build',
    transformIndexHtml(html: string): string {
      if (!CHARSET.test(html)) {
        throw new Error('index.html needs a <meta charset>, for the content policy to follow.');
      }
      return html.replace(CHARSET, `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />`);
    },
  };
}

/** A service worker that stores every file of the build. Every address in it is relative. */
export function offlineApp(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/offline',
    filename: 'sw.ts',
    injectRegister: false,
    injectManifest: {
      globPatterns: ['**/*'],
      globIgnores: [OFFER_PATH, '**/*.{br,gz,map}'],
      maximumFileSizeToCacheInBytes: 4e6,
      rollupFormat: 'iife',
      // Its report would end up in what `npm pack` prints.
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
    },
    manifest: false,
  });
}
