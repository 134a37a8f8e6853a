import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import subsetFont from 'subset-font';
import { normalizePath, type Plugin } from 'vite';

const MARKED_FACE = /url\("(([^"]+)\?trim)"\)[^}]*unicode-range:([^;]+);/g;

function lettersIn(ranges: string): string {
  return [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)]
    .flatMap(([, first = '', last = first]) => {
      const [from, to] = [Number.parseInt(first, 16), Number.parseInt(last, 16)];
      return Array.from({ length: to - from + 1 }, (_, index) => String.fromCodePoint(from + index));
    })
    .join('');
}

async function trimmed(font: string, letters: string, cache: string): Promise<string> {
  const whole = await readFile(createRequire(import.meta.url).resolve(font));
  const folder = join(cache, createHash('sha256').update(whole).update(letters).digest('hex'));
  const file = join(folder, basename(font).replace('-normal', '-trimmed'));
  if (!existsSync(file)) {
    const partial = `${file}.${crypto.randomUUID()}`;
    await mkdir(folder, { recursive: true });
    await writeFile(partial, await subsetFont(whole, letters, { targetFormat: 'woff2' }));
    await rename(partial, file);
  }
  return normalizePath(file);
}

/** Cuts each font that fonts.css marks with `?trim` down to the `unicode-range` that follows it. */
export function trimFonts(): Plugin {
  return {
    name: 'trim-fonts',
    enforce: 'pre',
    transform: {
      filter: { id: /\/fonts\.css$/ },
      async handler(code): Promise<{ code: string; map: null }> {
        const cache = join(this.environment.config.cacheDir, 'fonts');
        let result = code;
        for (const [, marked = '', font = '', ranges = ''] of code.matchAll(MARKED_FACE)) {
          const file = await trimmed(font, lettersIn(ranges), cache);
          result = result.replace(marked, () => file);
        }
        return { code: result, map: null };
      },
    },
  };
}
