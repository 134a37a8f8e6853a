import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build, type ResolvedConfig } from 'vite';

export type Frames = Readonly<Record<string, { readonly frame: string; readonly loading: string }>>;

/** The page's frame as HTML, by language. */
export async function renderFrames({ root, cacheDir }: Pick<ResolvedConfig, 'root' | 'cacheDir'>): Promise<Frames> {
  await mkdir(cacheDir, { recursive: true });
  const outDir = await mkdtemp(join(cacheDir, 'frames-'));
  try {
    await build({
      root,
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      build: { ssr: 'scripts/firstScreen/printFrames.tsx', outDir },
      // Node would load all of these, and the frame needs a small part.
      ssr: { noExternal: [/@react-three/, 'camera-controls', 'lucide-react'] },
    });
    const { stdout } = await promisify(execFile)(process.execPath, [join(outDir, 'printFrames.js')]);
    return JSON.parse(stdout);
  } finally {
    await rm(outDir, { recursive: true });
  }
}
