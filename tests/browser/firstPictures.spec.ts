import sharp from 'sharp';
import { SOFTWARE_WEBGL } from '../../scripts/chromium.ts';
import { pictureFile, readLayouts, THEMES, thumbnailFile } from '../../scripts/firstScreen/pictures.ts';
import { frameShape, openFirstScene, photograph, thumbnailOf } from '../../scripts/pictures/firstPictures.ts';
import { expect, test } from './fixtures.ts';

const ADVICE = 'If the scene is meant to have changed, run `npm run pictures -- first` and commit what it writes.';

/** In levels of 255. Another processor may round otherwise, and compression moves a thumbnail's pixel by up to 9. */
const ALLOWED = { rounding: 1, compression: 14 };

async function largestGap(...pictures) {
  const [one, other] = await Promise.all(pictures.map((picture) => picture.raw().toBuffer()));
  return one.reduce((most, level, index) => Math.max(most, Math.abs(level - other[index])), 0);
}

test.use({
  deviceScaleFactor: 1,
  quality: null,
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: [...launchOptions.args, SOFTWARE_WEBGL] }),
    { scope: 'worker' },
  ],
});

test('the committed first pictures are what the scene draws', async ({ page }) => {
  await openFirstScene(page, './');
  for (const [shape, layout] of Object.entries(readLayouts())) {
    expect(await frameShape(page, shape), `The ${shape} layout is out of date. ${ADVICE}`).toEqual(layout);
    for (const theme of THEMES) {
      const drawn = thumbnailOf(await photograph(page, theme), layout.size);
      const [lossless, shipped] = [
        sharp(thumbnailFile(shape, theme)),
        thumbnailOf(pictureFile(shape, theme), layout.size),
      ];
      const message = `The ${shape} ${theme} picture is out of date. ${ADVICE}`;
      expect(await largestGap(drawn, lossless), message).toBeLessThanOrEqual(ALLOWED.rounding);
      expect(await largestGap(drawn, shipped), message).toBeLessThanOrEqual(ALLOWED.compression);
    }
  }
});
