import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function expectAccessible(page, screen = 'the page') {
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  expect.soft(found, screen).toEqual([]);
}

export async function tabTo(page, locator) {
  await expect(locator).toBeVisible();
  while (!(await locator.evaluate((element) => element.matches(':focus')))) {
    await page.keyboard.press('Tab');
  }
}
