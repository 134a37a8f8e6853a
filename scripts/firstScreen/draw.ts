import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import { LAYOUTS } from '../../src/scene/foldalatti/layout.ts';
import { boundsOf } from '../../src/scene/table/framing.ts';
import { type Insets, type ScreenShape, type Size, scaleToFit } from '../../src/scene/table/freeArea.ts';
import type { Theme } from '../../src/scene/table/theme.ts';
import { createHttpServer } from '../../src/server/http.ts';
import type { PictureLayout } from '../../src/ui/firstScreen/prepared.ts';
import { QUIET_FLAGS } from '../chromium.ts';

/** The set is framed in a gap in the middle. What is round it reaches the edges of every usual screen of that shape. */
const SHOTS: Readonly<Record<ScreenShape, { readonly size: Size; readonly gap: Size }>> = {
  upright: { size: { width: 1100, height: 900 }, gap: { width: 440, height: 480 } },
  low: { size: { width: 1100, height: 470 }, gap: { width: 460, height: 330 } },
  wide: { size: { width: 1560, height: 960 }, gap: { width: 820, height: 480 } },
};
/** It keeps each picture to about 15 kB. */
const QUALITY = 30;

type FileFor = (shape: ScreenShape, theme: Theme) => string;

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

async function drawShape(page: Page, shape: ScreenShape, fileFor: FileFor): Promise<PictureLayout> {
  const [{ size }, insets] = [SHOTS[shape], insetsFor(shape)];
  await page.setViewportSize(size);
  await page.addStyleTag({
    content: `.page > :not(.scene) { opacity: 0 } .gap { position: fixed; inset: ${insets.top}px ${insets.left}px }`,
  });
  for (const theme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme: theme });
    await atRest(page);
    await sharp(await page.screenshot())
      .avif({ quality: QUALITY, chromaSubsampling: '4:2:0' })
      .toFile(fileFor(shape, theme));
  }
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

/** Builds the page without a first screen, opens it as a newcomer would, and takes its table's pictures. */
export async function drawPictures(
  root: string,
  executablePath: string,
  fileFor: FileFor,
): Promise<Record<ScreenShape, PictureLayout>> {
  const site = mkdtempSync(join(tmpdir(), 'foldalatti-bare-'));
  const vite = [join(root, 'node_modules/vite/bin/vite.js'), 'build', '--mode=bare', '--logLevel=error'];
  execFileSync(process.execPath, [...vite, `--outDir=${site}`], { cwd: root, stdio: 'inherit' });
  const server = createHttpServer({ site });
  const browser = await chromium.launch({ executablePath, args: [...QUIET_FLAGS, '--use-angle=swiftshader'] });
  try {
    const page = await browser.newPage({ bypassCSP: true, reducedMotion: 'reduce', serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    await page.route(/rapier/, () => {});
    await page.goto(await server.listen({ port: 0, host: '127.0.0.1' }));
    return {
      wide: await drawShape(page, 'wide', fileFor),
      upright: await drawShape(page, 'upright', fileFor),
      low: await drawShape(page, 'low', fileFor),
    };
  } finally {
    await browser.close();
    await server.close();
    rmSync(site, { recursive: true });
  }
}
