import type { Browser, Page } from '@playwright/test';
import sharp, { type Sharp } from 'sharp';
import { LAYOUTS } from '../../src/scene/foldalatti/layout.ts';
import { boundsOf } from '../../src/scene/table/framing.ts';
import { type Insets, type ScreenShape, type Size, scaleToFit } from '../../src/scene/table/freeArea.ts';
import type { Theme } from '../../src/scene/table/theme.ts';
import type { PictureLayout } from '../../src/ui/app/firstScreen/prepared.ts';
import { pictureFile, THEMES, thumbnailFile, writeLayouts } from '../firstScreen/pictures.ts';

/** The set is framed in a gap in the middle. What is round it reaches the edges of every usual screen of that shape. */
const SHOTS: Readonly<Record<ScreenShape, { readonly size: Size; readonly gap: Size }>> = {
  upright: { size: { width: 1100, height: 900 }, gap: { width: 440, height: 480 } },
  low: { size: { width: 1100, height: 470 }, gap: { width: 460, height: 330 } },
  wide: { size: { width: 1560, height: 960 }, gap: { width: 820, height: 480 } },
};
/** It keeps each picture to about 15 kB. */
const QUALITY = 30;
/** A thumbnail's pixel is the average of a square with this side. */
const SQUARE = 10;

const tenths = (length: number): number => Math.round(length * 10) / 10;

function insetsFor(shape: ScreenShape): Insets {
  const { size, gap } = SHOTS[shape];
  const [left, top] = [(size.width - gap.width) / 2, (size.height - gap.height) / 2];
  return { top, right: left, bottom: top, left };
}

async function atRest(page: Page): Promise<void> {
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  await page.waitForSelector('.table[aria-busy="false"]');
}

/** Opens the page as a newcomer first sees it live, which is before the physics has come. */
export async function openFirstScene(page: Page, url: string): Promise<void> {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.route(/rapier/, () => {});
  await page.goto(url);
  await atRest(page);
}

/** Leaves only the scene in view, framed for a shape of screen, and measures it. */
export async function frameShape(page: Page, shape: ScreenShape): Promise<PictureLayout> {
  const [{ size }, insets] = [SHOTS[shape], insetsFor(shape)];
  const style = `.page > :not(.scene) { opacity: 0 } .gap { position: fixed; inset: ${insets.top}px ${insets.left}px }`;
  await page.evaluate((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    document.adoptedStyleSheets = [sheet];
  }, style);
  await page.setViewportSize(size);
  await atRest(page);
  const boxes = await Promise.all((await page.locator('button.spot').all()).map((button) => button.boundingBox()));
  const bounds = boundsOf(LAYOUTS[shape].view);
  const focal = scaleToFit(bounds, size, insets);
  return {
    size,
    set: { width: tenths(bounds.width * focal), height: tenths(bounds.height * focal) },
    spots: boxes
      .filter((box) => box !== null)
      .map(({ x, y, width, height }) => ({
        x: tenths(x + (width - size.width) / 2),
        y: tenths(y + (height - size.height) / 2),
        width: tenths(width),
        height: tenths(height),
      })),
  };
}

export async function photograph(page: Page, theme: Theme): Promise<Buffer> {
  await page.emulateMedia({ colorScheme: theme });
  await atRest(page);
  return page.screenshot();
}

export function thumbnailOf(picture: Buffer | string, { width, height }: Size): Sharp {
  return sharp(picture)
    .resize(width / SQUARE, height / SQUARE, { kernel: 'linear' })
    .removeAlpha();
}

/** Writes the pictures that stand in for the scene while it loads, and where the buttons lie on them. */
export async function drawFirstPictures(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await openFirstScene(page, url);
  const draw = async (shape: ScreenShape): Promise<PictureLayout> => {
    const layout = await frameShape(page, shape);
    for (const theme of THEMES) {
      const picture = await photograph(page, theme);
      await sharp(picture).avif({ quality: QUALITY, chromaSubsampling: '4:2:0' }).toFile(pictureFile(shape, theme));
      await thumbnailOf(picture, layout.size).png({ adaptiveFiltering: true }).toFile(thumbnailFile(shape, theme));
    }
    return layout;
  };
  writeLayouts({ wide: await draw('wide'), upright: await draw('upright'), low: await draw('low') });
  await page.close();
}
