import type { BrowserContext, Page } from '@playwright/test';

/** From the next load on. */
export function takeAwayWebGl(page: Page | BrowserContext) {
  return page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
}
