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

/** Clicks at screen coordinates, so that whatever lies on top there gets the click. Happy-dom has none. */
export async function clickAt(page, locator) {
  await (page.mouse ? page.mouse.click(...(await centreOf(locator))) : locator.click({ force: true }));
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

/** Presses a menu entry, and then what lies under it. */
export async function fromMenu(page, ...names) {
  await button(page, 'Menu').click();
  for (const name of names) {
    await button(page.getByRole('dialog'), name).click();
  }
}

/** Presses the colour's button until it shows this one. */
export async function chooseColour(page, colour) {
  const choice = page.getByRole('button', { name: /Colour of the next peg/ });
  for (let presses = 0; presses < 2 && (await button(page, `${colour} \\(Colour`).count()) === 0; presses += 1) {
    await choice.click();
  }
  await expect(choice).toHaveAccessibleName(new RegExp(`^${colour}`));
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
function colourIn({ data, width }, box, height, [wide, tall]) {
  const count = { red: 0, dark: 0, wood: 0 };
  for (let across = -wide; across <= wide; across += wide / 6) {
    for (let down = -tall; down <= tall; down += tall / 6) {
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
    // From the side most of a peg's width is read, as the pale mark in its middle is no lacquer.
    columns.push(
      isCut
        ? [0.33, 0.6, 0.88].map((height) => colourIn(picture, box, height, [0.2, 0.06]))
        : [colourIn(picture, box, 0.5, [0.12, 0.12])],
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

/** In Play, the picture of who plays a colour. */
export const player = (page, colour, name) =>
  page.getByRole('group', { name: `Who plays: ${colour}` }).getByRole('radio', { name });

export async function openFile(page, buffer) {
  await fromMenu(page, 'Saved games');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
}
