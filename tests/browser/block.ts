import { PNG } from 'pngjs';
import { expect, settled } from './fixtures.ts';

export const PLACE_NAMES = {
  a3: 'far left',
  b3: 'far centre',
  c3: 'far right',
  a2: 'middle left',
  b2: 'centre',
  c2: 'middle right',
  a1: 'near left',
  b1: 'near centre',
  c1: 'near right',
};

export const button = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
export const hole = (page, place) => button(page, `${PLACE_NAMES[place]},`);
export const status = (page) => page.getByRole('status');

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Clicks at screen coordinates, so that whatever lies on top there gets the click. */
export async function clickAt(page, locator) {
  await page.mouse.click(...(await centreOf(locator)));
}

export async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

export async function push(page, places) {
  for (const place of places.split(' ')) {
    await clickAt(page, hole(page, place));
    await settled(page);
  }
}

export async function fromMenu(page, name) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), name).click();
}

export function savedGames(page) {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('foldalatti.game.'))
      .sort()
      .map((key) => localStorage.getItem(key)),
  );
}

/** The record that a reload would return to. */
export function currentRecord(page) {
  return page.evaluate(() =>
    JSON.parse(localStorage.getItem(`foldalatti.game.${sessionStorage.getItem('foldalatti.current')}`)),
  );
}

/** Which lacquer is drawn about a height of a box, given as a share of it: `red`, `dark` or `wood`. */
function colourIn({ data, width }, box, height, reach) {
  const count = { red: 0, dark: 0, wood: 0 };
  for (let across = -0.12; across <= 0.12; across += 0.02) {
    for (let down = -reach; down <= reach; down += reach / 6) {
      const at =
        Math.round(box.y + box.height * (height + down)) * width + Math.round(box.x + box.width * (0.5 + across));
      const [red, green] = data.subarray(at * 4);
      count[red > 110 && red > green * 2.2 ? 'red' : red < 110 ? 'dark' : 'wood'] += 1;
    }
  }
  return Object.keys(count).sort((one, other) => count[other] - count[one])[0];
}

/** For each hole, what is drawn in its mouth, or in the cutaway in its three places from the top down. */
export async function drawnColumns(page, places) {
  const picture = PNG.sync.read(await page.screenshot({ scale: 'css' }));
  const isCut = (await page.getByRole('button', { name: /^Cutaway/, pressed: true }).count()) > 0;
  const columns = [];
  for (const place of places.split(' ')) {
    const box = await hole(page, place).boundingBox();
    columns.push(
      isCut
        ? [0.33, 0.6, 0.88].map((height) => colourIn(picture, box, height, 0.04))
        : [colourIn(picture, box, 0.5, 0.12)],
    );
  }
  return columns;
}

export async function drawnColours(page, places) {
  return (await drawnColumns(page, places)).map(([top]) => top);
}

export async function expectTops(page, tops) {
  for (const [place, top] of Object.entries(tops)) {
    await expect(hole(page, place)).toHaveAccessibleName(new RegExp(`, ${top ? `${top} on top` : 'empty'}`));
  }
}
