// Draws the app's icon, the block with a peg going in, and writes it to public/ in every size.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { provideChromium, QUIET_FLAGS } from './chromium.ts';

const RED = { side: '#a82319', end: '#dc4433' };
const BLACK = { side: '#17151a', end: '#37333b' };
/** Far row first, on a canvas of 512. */
const TOPS = [BLACK, null, RED, null, RED, BLACK, RED, BLACK, null];
const RISING = { index: 4, by: 74 };

function hole(peg: typeof RED | null, index: number): string {
  const row = Math.floor(index / 3);
  const x = 256 + ((index % 3) - 1) * (90 + 9 * row);
  const y = 142 + 64 * row + 2 * row * row;
  const radius = 31 + 3 * row;
  const oval = (lift: number, fill: string, grow: number): string =>
    `<ellipse cx="${x}" cy="${y - lift}" rx="${radius + grow}" ry="${((radius + grow) * 0.68).toFixed(1)}" fill="${fill}"/>`;
  const mouth = oval(0, '#c99a58', 6) + oval(0, '#6b4420', 1);
  if (!peg) {
    return mouth;
  }
  const lift = index === RISING.index ? RISING.by : 5;
  const side = `<path d="M${x - radius} ${y}v${-lift}h${2 * radius}v${lift}z" fill="${peg.side}"/>`;
  return mouth + oval(0, peg.side, 0) + side + oval(lift, peg.end, 0);
}

/** A masked icon fills its square, and keeps the block inside the circle that any mask leaves. */
function drawing(masked: boolean): string {
  const scale = masked ? 0.76 : 1;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
<title>Földalatti</title>
<rect width="512" height="512" rx="${masked ? 0 : 104}" fill="#2f6150"/>
<g transform="translate(256 256) scale(${scale}) translate(-256 -262)" stroke-linejoin="round" stroke-width="28">
<path d="M78 322h356l-14 100H92z" fill="#d3a160" stroke="#d3a160"/>
<path d="M74 372q110-20 200-2t165-6M80 406q120-18 200 0t153-6" fill="none" stroke="#bf8a48" stroke-width="5"/>
<path d="M122 110h268l44 204H78z" fill="#f3d8a4" stroke="#f3d8a4"/>
${TOPS.map(hole).join('\n')}
</g>
</svg>
`;
}

const PICTURES = [
  { name: 'icon-48', size: 48, masked: false },
  { name: 'icon-192', size: 192, masked: false },
  { name: 'icon-512', size: 512, masked: false },
  { name: 'icon-maskable', size: 512, masked: true },
  { name: 'icon-apple', size: 180, masked: true },
];

writeFileSync('public/icon.svg', drawing(false));
const browser = await chromium.launch({ executablePath: provideChromium(), args: QUIET_FLAGS });
for (const { name, size, masked } of PICTURES) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${drawing(masked)}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
