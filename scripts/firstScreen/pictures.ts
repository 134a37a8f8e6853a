import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { ScreenShape } from '../../src/scene/table/freeArea.ts';
import type { Theme } from '../../src/scene/table/theme.ts';
import type { PictureLayout } from '../../src/ui/app/firstScreen/prepared.ts';

export type Layouts = Readonly<Record<ScreenShape, PictureLayout>>;

export const THEMES: readonly Theme[] = ['light', 'dark'];

/** What `npm run pictures` writes here is committed, so that a build needs no browser. */
const FOLDER = new URL('../../models/firstPicture/', import.meta.url);
const LAYOUTS_FILE = new URL('layouts.json', FOLDER);

export function pictureFile(shape: string, theme: Theme): string {
  return fileURLToPath(new URL(`${shape}-${theme}.avif`, FOLDER));
}

/** A small lossless copy for the test, since compression would hide a slight change of colour. It is not shipped. */
export function thumbnailFile(shape: string, theme: Theme): string {
  return fileURLToPath(new URL(`thumbnails/${shape}-${theme}.png`, FOLDER));
}

export function readLayouts(): Layouts {
  return JSON.parse(readFileSync(LAYOUTS_FILE, 'utf8'));
}

export function writeLayouts(layouts: Layouts): void {
  writeFileSync(LAYOUTS_FILE, `${JSON.stringify(layouts)}\n`);
}
