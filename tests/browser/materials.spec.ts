import { fileURLToPath } from 'node:url';
import { build, createServer, preview } from 'vite';
import { trimShaders } from '../../scripts/trimShaders.ts';
import { expect, test } from './fixtures.ts';

const SERVERS = {
  'the development server': async (config) => (await createServer(config)).listen(),
  'a build': async (config) => {
    await build(config);
    return preview(config);
  },
};

for (const [name, serve] of Object.entries(SERVERS)) {
  test(`in ${name}, a lit material fails and says why, and an unlit one works`, async ({ page, allowErrors }, info) => {
    const address = { host: '127.0.0.1', port: 0 };
    const server = await serve({
      root: fileURLToPath(new URL('materials', import.meta.url)),
      configFile: false,
      logLevel: 'error',
      cacheDir: info.outputPath('cache'),
      plugins: [trimShaders()],
      build: { outDir: info.outputPath('site') },
      server: address,
      preview: address,
    });
    const errorsOf = async (material) => {
      await page.goto(`${server.resolvedUrls.local[0]}?${material}`);
      await expect(page).toHaveTitle('Drawn');
      const messages = await page.consoleMessages();
      return messages.filter((message) => message.type() === 'error').map((message) => message.text());
    };
    try {
      expect(await errorsOf('unlit')).toEqual([]);
      allowErrors(/Material Type: MeshStandardMaterial/);
      expect(await errorsOf('lit')).toEqual([
        expect.stringMatching(/only the shaders of MeshBasicMaterial are kept\. Use makeFinish .*trimShaders\.ts/),
      ]);
    } finally {
      await server.close();
    }
  });
}
