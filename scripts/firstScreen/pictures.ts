import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'vite';
import type { ScreenShape } from '../../src/scene/table/freeArea.ts';
import type { Theme } from '../../src/scene/table/theme.ts';
import type { PictureLayout } from '../../src/ui/firstScreen/prepared.ts';

export type Layouts = Readonly<Record<ScreenShape, PictureLayout>>;

const FOLDER = 'models/firstPicture';
/** All that decides how the pictures look. */
const SOURCES = ['src/scene/table', 'src/scene/foldalatti', 'scripts/firstScreen/draw.ts', 'models/foldalatti/set.glb'];

export function pictureFile(root: string, shape: string, theme: Theme): string {
  return join(root, FOLDER, `${shape}-${theme}.avif`);
}

function fingerprintOf(root: string): string {
  const inFolder = (path: string): string[] =>
    readdirSync(path)
      .filter((name) => /\.tsx?$/.test(name))
      .sort()
      .map((name) => join(path, name));
  return SOURCES.flatMap((path) => (path.includes('.') ? join(root, path) : inFolder(join(root, path))))
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256'))
    .digest('hex');
}

/**
 * Draws the pictures again if the scene has changed. That takes a browser, so the last ones are committed, and whoever
 * only installs the game needs none.
 */
export async function providePictures(root: string, logger: Logger): Promise<Layouts> {
  const index = join(root, FOLDER, 'index.json');
  const kept = existsSync(index) ? JSON.parse(readFileSync(index, 'utf8')) : null;
  const fingerprint = fingerprintOf(root);
  if (kept?.fingerprint === fingerprint) {
    return kept.layouts;
  }
  const { findChromium } = await import('../chromium.ts');
  const chromium = findChromium();
  if (!chromium) {
    const message = 'The scene has changed, and drawing its first picture again needs Chromium.';
    if (!kept) {
      throw new Error(message);
    }
    logger.warn(`${message} The last one is used.`);
    return kept.layouts;
  }
  logger.warn(`The scene has changed, so the pictures in ${FOLDER} are drawn again.`);
  const { drawPictures } = await import('./draw.ts');
  const layouts = await drawPictures(root, chromium, (shape, theme) => pictureFile(root, shape, theme));
  writeFileSync(index, `${JSON.stringify({ fingerprint, layouts })}\n`);
  return layouts;
}
