// Steps through the classroom, for the page tests and the browser tests.
import { button, hole, status } from './block.ts';
import { expect, settled } from './fixtures.ts';

export const dialog = (page) => page.getByRole('dialog');
export const field = (page, name) => page.getByRole('textbox', { name });
export const cell = (page, pupil, task) => button(page, `${pupil}, Task ${task}:`);

/** Presses a button of the page in view, and waits for the page or the table that it opens. */
export async function choose(page, name, title) {
  await button(dialog(page), name).click();
  await expect(title ? page.getByRole('dialog', { name: title }) : dialog(page)).toHaveCount(title ? 1 : 0);
  await settled(page);
}

export async function play(page, place, answer) {
  await settled(page);
  await hole(page, place).click();
  await expect(status(page)).toContainText(answer);
  await settled(page);
}

/** Gives the link, and returns to the list of tasks. A pupil who has a name types none. */
export async function handInAs(page, name) {
  await choose(page, 'Hand in', 'Hand in');
  await (name && field(page, 'Your name').fill(name));
  const link = await field(page, 'Link to your hand-in').inputValue();
  await button(dialog(page), 'Close').click();
  await expect(button(dialog(page), 'Hand in')).toBeVisible();
  await settled(page);
  return link;
}

export async function paste(page, text) {
  await field(page, /paste a whole chat/).fill(text);
  await button(page, 'Collect').click();
}
