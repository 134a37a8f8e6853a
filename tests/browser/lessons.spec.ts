import { status } from './block.ts';
import { expect, settled } from './fixtures.ts';

async function _expectStep(page, words) {
  await expect(status(page)).toContainText(words);
  await settled(page);
}
