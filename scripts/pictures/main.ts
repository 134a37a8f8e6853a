// Draws the first screen's pictures and the README's: `npm run pictures`, or `npm run pictures -- first` for one kind.
import { resolve } from 'node:path';
import { type Browser, chromium, type Locator } from '@playwright/test';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import sharp from 'sharp';
import { build } from 'vite';
import { HOLES } from '../../src/rules/foldalatti/holes.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { FORMAT, type GameRecord } from '../../src/rules/record/record.ts';
import { createHttpServer } from '../../src/server/http.ts';
import { provideChromium, QUIET_FLAGS, SOFTWARE_WEBGL } from '../chromium.ts';
import { Film, openTable } from './camera.ts';
import { drawFirstPictures } from './firstPictures.ts';

const DRAG_FRAMES = 9;

async function middleOf(locator: Locator): Promise<{ x: number; y: number }> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** A peg is dragged into a full bore, the oldest falls out, and the block opens. */
async function filmBlock(browser: Browser, url: string): Promise<void> {
  const moves = [...HOLES, ...HOLES, 'a1', 'b1', 'a2', 'c3', 'b2', 'c1'];
  const record: GameRecord = {
    format: FORMAT,
    game: 'foldalatti',
    options: { mode: 'capture' },
    first: 'red',
    view: 'open',
    moves,
  };
  const page = await openTable(browser, { url, record, width: 750, height: 500, bare: true });
  const film = new Film(page);
  const from = await middleOf(page.locator('[data-grab="red"]'));
  const to = await middleOf(page.locator('[data-place="b1"]'));
  await film.shootToRest(700);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (let frame = 1; frame <= DRAG_FRAMES + 3; frame++) {
    const share = Math.min(1, frame / DRAG_FRAMES);
    await page.mouse.move(from.x + (to.x - from.x) * share ** 1.5, from.y + (to.y - from.y) * share ** 0.7);
    await film.shoot();
  }
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await film.shootToRest(600);
  await page.keyboard.press('k');
  await film.shootToRest(2400);
  const pictures = film.frames.map(({ picture }) => picture);
  await sharp(pictures, { join: { animated: true } })
    .webp({ quality: 80, delay: film.frames.map(({ milliseconds }) => milliseconds), loop: 0 })
    .toFile('docs/pictures/block.webp');
}

/** The middle of a seeded game of four. */
function ludoGame(): GameRecord {
  const options = ludo.readOptions({});
  const generator = mersenne(4);
  const moves: string[] = [];
  let state = options.ok ? ludo.start(options.value, 'red') : null;
  while (state && (moves.length < 260 || !ludo.legal(state).includes('roll'))) {
    const legal = ludo.legal(state);
    const move = legal.includes('roll') ? `roll:${uniformInt(generator, 1, 6)}` : (legal.at(-1) ?? '');
    const played = ludo.play(state, move);
    state = played.ok ? played.value.state : null;
    moves.push(move);
  }
  return { format: FORMAT, game: 'ludo', options: {}, first: 'red', moves };
}

async function photographLudo(browser: Browser, url: string): Promise<void> {
  const page = await openTable(browser, { url, record: ludoGame(), width: 1080, height: 720 });
  await sharp(await page.screenshot())
    .webp({ quality: 84 })
    .toFile('docs/pictures/ludo.webp');
}

const PICTURES = { first: drawFirstPictures, block: filmBlock, ludo: photographLudo };
const wanted = process.argv.slice(2);
const names = Object.keys(PICTURES);
if (wanted.some((name) => !names.includes(name))) {
  console.error(`The pictures are called ${names.join(', ')}.`);
  process.exit(1);
}

// A bare build has no first screen, and so needs none of the pictures that are about to be drawn.
const site = resolve('.cache/bare');
await build({ mode: 'bare', logLevel: 'warn', build: { outDir: site } });
const server = createHttpServer({ site });
const url = `${await server.listen({ port: 0, host: '127.0.0.1' })}/`;
const browser = await chromium.launch({ executablePath: provideChromium(), args: [...QUIET_FLAGS, SOFTWARE_WEBGL] });
for (const [name, make] of Object.entries(PICTURES)) {
  if (wanted.length === 0 || wanted.includes(name)) {
    await make(browser, url);
    console.log(`Drawn: ${name}`);
  }
}
await browser.close();
await server.close();
