import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin, ResolvedConfig } from 'vite';

/** Pictures and fonts are compressed already. */
const COMPRESSIBLE = /\.(html|css|js|json|txt|svg|glb|wasm|webmanifest)$/;

const PACKERS: Readonly<Record<string, (bytes: Buffer) => Promise<Buffer>>> = {
  br: (bytes) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length } }),
  gz: (bytes) => promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }),
};

/** Writes a file's twins, and gives their names in the cache. */
async function writeTwins(file: string, cache: string): Promise<string[]> {
  const bytes = await readFile(file);
  const hash = createHash('sha256').update(bytes).digest('hex');
  return Promise.all(
    Object.entries(PACKERS).map(async ([ending, pack]) => {
      const cached = join(cache, `${hash}.${ending}`);
      if (!existsSync(cached)) {
        // Renamed when whole, so that a build that is stopped leaves no half file to be trusted.
        const partial = `${cached}.${crypto.randomUUID()}`;
        await writeFile(partial, await pack(bytes));
        await rename(partial, cached);
      }
      await copyFile(cached, `${file}.${ending}`);
      return cached;
    }),
  );
}

/** Brotli takes seconds for the large files, so the last build's results are kept in `cache`. */
export async function compressFolder(folder: string, cache: string): Promise<void> {
  await mkdir(cache, { recursive: true });
  const old = (await readdir(cache)).map((name) => join(cache, name));
  const files = (await readdir(folder, { recursive: true })).filter((file) => COMPRESSIBLE.test(file));
  const used = (await Promise.all(files.map((file) => writeTwins(join(folder, file), cache)))).flat();
  await Promise.all(old.filter((file) => !used.includes(file)).map((file) => rm(file, { force: true })));
}

/** Puts a `.br` and a `.gz` twin beside each file of the build, last of all. */
export function compressedTwins(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'compressed-twins',
    apply: 'build',
    enforce: 'post',
    configResolved(resolved): void {
      config = resolved;
    },
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler(error): Promise<void> {
        const folder = resolve(config.root, config.build.outDir);
        if (!error && existsSync(folder)) {
          await compressFolder(folder, join(config.cacheDir, 'compressed'));
        }
      },
    },
  };
}
