import type { Page } from '@playwright/test';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button } from './block.ts';
import { expect, openPage, openRecord, WIDE } from './fixtures.ts';
import { type LayoutFaults, layoutFaults } from './layoutFaults.ts';
import { test } from './layoutSweep.ts';
import { gameBefore } from './ludoGames.ts';
import { withMoves } from './ludoTable.ts';

test.use({ viewport: { width: 360, height: 640 } });

const NO_FAULTS: LayoutFaults = { cut: [], overlapping: [], covered: [], outOfView: [] };

type Damage = readonly [style: string, kind: keyof LayoutFaults, found: string];

function addStyle(page: Page, style: string): Promise<void> {
  return page.evaluate((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text.replaceAll(';', ' !important;'));
    document.adoptedStyleSheets = [sheet];
  }, style);
}

async function expectFound(page: Page, damages: readonly Damage[]): Promise<void> {
  for (const [style, kind, found] of damages) {
    await expect.poll(() => layoutFaults(page)).toEqual(NO_FAULTS);
    await addStyle(page, style);
    expect.soft((await layoutFaults(page))[kind].join(), style).toContain(found);
    await addStyle(page, '');
  }
}

test('each kind of fault in a layout is found', WIDE, async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'capture' }, `${OPENING} ${'b1 '.repeat(12)}`));
  await expect(button(page, 'Rematch')).toBeVisible();
  await expectFound(page, [
    ['.result .primary { min-width: 0; max-width: 30px; }', 'cut', 'Rematch'],
    ['.result-name { width: 1em; }', 'cut', 'Black (shortened)'],
    ['.prompt { width: 2em; }', 'cut', 'captives'],
    ['.words { max-height: 12px; }', 'cut', 'pushed'],
    ['.toolbar { translate: 0 -30px; }', 'overlapping', 'panel'],
    ['.words { translate: 0 -30px; }', 'overlapping', 'gap'],
    ['.result .primary { margin-right: -40px; }', 'overlapping', 'Review'],
    ['.hole { margin-top: 300px; }', 'covered', 'near left'],
    ['.gap::after { content: ""; position: absolute; inset: 0; pointer-events: auto; }', 'covered', 'centre'],
    ['.panel { max-height: 20px; }', 'outOfView', 'Rematch'],
    ['.toolbar { translate: 0 30px; }', 'outOfView', 'Cutaway'],
  ]);

  const { record, dice } = gameBefore({}, ({ moves }) => moves.length > 1);
  await openRecord(page, withMoves(record, `roll:${dice}`));
  await expectFound(page, [['.header { position: fixed; inset: 0; max-height: none; }', 'covered', 'pawn']]);

  await button(page, 'Menu').click();
  await button(page, 'Play a new game').click();
  await page.getByRole('radio', { name: /^Ki nevet/ }).check();
  await expect(page.getByRole('radio', { name: /^Little ones/ })).toBeVisible();
  await expectFound(page, [
    ['.dialog h2 { font-size: 15rem; }', 'cut', 'Play'],
    ['.dialog-body { flex: none; }', 'outOfView', 'Start'],
  ]);

  await openPage(page, '#editor');
  await button(page, 'Set-up').click();
  await expect(page.getByRole('combobox').first()).toBeVisible();
  await expectFound(page, [['.dialog select { max-width: 60px; }', 'cut', 'Three in a row']]);
});
