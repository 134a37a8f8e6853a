import { text as readText } from 'node:stream/consumers';
import { addressOfHandIn, LESSON_DONE, unpackHandIn } from '../../src/classroom/handIn.ts';
import { addressOfSet, ownTask, unpackSet } from '../../src/classroom/taskSet.ts';
import { COURSE } from '../../src/lessons/course.ts';
import { HOLES } from '../../src/rules/foldalatti/holes.ts';
import { button, fromMenu, hole, press, status } from '../browser/block.ts';
import { cell, choose, dialog, field, handInAs, paste, play } from '../browser/classroom.ts';
import { expect, openPage, settled, test } from '../browser/fixtures.ts';
import { handIn, lesson, listed, OWN, OWN_DRAFT, tried, wrongMove } from '../classroom/sets.ts';

const SET = { title: 'Házi <b>1</b>', tasks: [lesson('learnBlock'), listed('majority', 3), OWN] };
const alert = (page) => page.getByRole('alert');
const carriedBy = (link) => link.replace(/.*=/, '');
const workIn = (link) => unpackHandIn(carriedBy(link)).value;

function store(page, key, state) {
  const entry = [`foldalatti.${key}`, JSON.stringify({ version: 1, state })];
  return page.addInitScript(([name, text]) => localStorage.getItem(name) ?? localStorage.setItem(name, text), entry);
}

async function openAsTeacher(page) {
  await store(page, 'classroom', { made: [carriedBy(addressOfSet(SET))] });
  await openPage(page, '#class');
  await choose(page, 'Házi', SET.title);
}

test('a set is made of drawn puzzles, a lesson and a proven puzzle of one’s own, and outlasts a reload meanwhile', async ({
  page,
}) => {
  await store(page, 'editor', { ...OWN_DRAFT, question: 'Hová?' });
  await store(page, 'drafts', { drafts: [{ ...OWN_DRAFT, lost: { red: 0, black: 0 } }] });
  await openPage(page, '#class/new');
  await button(page, 'Make the link').click();
  await expect(alert(page)).toContainText('Pick at least one');
  await page.getByRole('combobox', { name: /^Way to play/ }).selectOption('encircle');
  await page.getByRole('combobox', { name: /^Length/ }).selectOption('3');
  await page.getByRole('combobox', { name: /^Or ask/ }).selectOption('8');
  await button(page, 'Add at random').click();
  await button(page, 'Add at random').click();
  await expect(dialog(page)).toContainText('not that many more of this length. Added: 2.');
  await page.reload();
  await page.getByText('Lessons', { exact: true }).click();
  await page.getByRole('checkbox', { name: /^The block/ }).check();
  await page.getByText('Puzzles of your own').click();
  await button(page, 'Add$').last().click();
  await expect(dialog(page)).toContainText('This is no puzzle');
  await button(page, 'Add$').click();
  await expect(dialog(page)).toContainText('12 tasks chosen');
  await button(page, 'Move up: Capture').click();
  await button(page, 'Make the link').click();
  await expect(alert(page)).toContainText('Give the set a title');
  await field(page, 'Title').fill(' Ősz ');
  await choose(page, 'Make the link', 'Ősz');
  const { title, tasks } = unpackSet(carriedBy(await field(page, 'Link to the set').inputValue())).value;
  expect([title, ...tasks.slice(10)]).toEqual(['Ősz', ownTask(OWN_DRAFT, 1, 'Hová?'), lesson('learnBlock')]);
  expect(new Set(tasks.slice(0, 10).map(({ mode, within }) => `${mode} ${within}`))).toEqual(new Set(['encircle 3']));
});

test('a lesson counts wrong answers and skips, and is done only once the skipped steps are', async ({ page }) => {
  const set = { title: 'T', tasks: [lesson('learnCaptureStrategy')] };
  const { steps } = COURSE.learnCaptureStrategy;
  const asked = steps.flatMap(({ task }, at) => (task.type === 'move' ? [at] : []));
  const goThrough = async (from, skipped) => {
    for (const [at, { task }] of [...steps.entries()].slice(from, -1)) {
      await expect(page.getByText(`Step ${at + 1} of`)).toBeVisible();
      await settled(page);
      await (task.type === 'move' && at !== skipped ? hole(page, task.moves[0]) : button(page, '(Skip|Next)')).click();
    }
    await expect(button(page, 'Done')).toBeVisible();
    await press(page, 'Done');
  };
  await store(page, 'lessons', { done: ['learnCaptureStrategy'], reached: { learnCaptureStrategy: 2 } });
  await openPage(page, `#${addressOfSet(set)}`);
  await choose(page, '1. Lesson');
  await goThrough(0, asked[1]);
  await page.reload();
  await expect(dialog(page)).toContainText(new RegExp(`Continue at step ${asked[1] + 1}.*0 of 1 done`));
  await choose(page, '1. Lesson');
  await hole(
    page,
    HOLES.find((other) => other !== steps[asked[1]].task.moves[0]),
  ).click();
  await goThrough(asked[1]);
  await expect(dialog(page)).toContainText('1 of 1 done');
  expect(workIn(await handInAs(page, 'Zoé')).attempts).toEqual([{ tries: 2, hints: 1, step: LESSON_DONE, moves: [] }]);
});

test('the editor’s Done returns to the new set, and a copy needs a title of its own', async ({ page }) => {
  await store(page, 'editor', { ...OWN_DRAFT, lost: { red: 4, black: 0 } });
  await openAsTeacher(page);
  await page.getByText('3 tasks', { exact: true }).click();
  await choose(page, 'Change a copy', 'New set of tasks');
  await page.getByText('Puzzles of your own').click();
  await choose(page, 'Open the editor');
  await press(page, 'Done');
  await button(page, 'Add$').click();
  await expect(dialog(page)).toContainText('4 tasks chosen');
  await expect(button(page, 'Add$')).toHaveCount(0);
  await button(page, 'Make the link').click();
  await expect(alert(page)).toContainText('Another of your sets has this title');
  await openPage(page, '#learn');
  await expect(page.locator('.lesson-card').first()).toContainText('Classroom and workshop');
});

test('a puzzle counts tries and new hints until it is solved, and then stays solved', async ({ page }) => {
  const task = SET.tasks[1];
  await openPage(page, `#${addressOfSet(SET)}&task=2`);
  await play(page, wrongMove(task), 'Try another move');
  await play(page, wrongMove(task), 'Try another move');
  for (const _ of [1, 2, 3]) {
    await press(page, 'Hint');
  }
  await play(page, task.answers[0], 'finish it in one move');
  await button(page, 'Look').click();
  await expect(status(page)).toContainText('Solved');
  await press(page, 'Again');
  await play(page, wrongMove(task), 'Try another move');
  await page.followLink(`#${addressOfSet(SET)}&task=3`);
  await expect(page.locator('.puzzle-task')).toContainText(/Hová tennéd\?.*Black wins in one move/);
  await play(page, 'a1', 'Solved!');
  await press(page, 'Done');
  await expect(dialog(page)).toContainText('2 of 3 done');
  const { attempts } = workIn(await handInAs(page, 'Zoé'));
  expect(attempts.slice(1)).toEqual([tried([task.answers[0], attempts[1].moves[1], 'look'], 3, 2), tried(['a1'])]);
});

test('pupils who share a device each keep their work, and their own link opens no teacher’s page', async ({ page }) => {
  await openPage(page, `#${addressOfSet(SET)}`);
  await choose(page, '3. Capture');
  await play(page, 'a1', 'Solved!');
  await press(page, 'Done');
  const anna = await handInAs(page, 'Anna');
  await expect(field(page, 'Your name')).toHaveCount(0);
  await button(page, 'I am someone else').click();
  await page.getByRole('radio', { name: 'Anna' }).check();
  await button(page, 'I am someone else').click();
  await expect(page.getByRole('radio')).toHaveCount(2);
  await expect(dialog(page)).toContainText('0 of 3 done');
  expect(workIn(await handInAs(page, 'Béla')).pupil).not.toBe(workIn(anna).pupil);
  await page.getByRole('radio', { name: 'Anna' }).check();
  await expect(dialog(page)).toContainText('1 of 3 done');
  await page.followLink(new URL(anna).hash);
  await expect(dialog(page)).toContainText('That hand-in was made on this device.');
});

test('a link that cannot be used says why, and leaves the table', async ({ page }) => {
  const link = `#${addressOfSet(SET)}`;
  const stray = `#${addressOfHandIn(handIn(SET, 'Zoé', 'zzzzzzzz'))}`;
  const cases = [
    [link.slice(0, 30), 'link to a set of tasks is cut short'],
    [link.padEnd(100_000, 'x'), 'at most 16,000 characters'],
    [stray.padEnd(100_000, 'x'), 'at most 16,000 characters'],
    [stray, 'Hand-in (Zoé): it is for another set'],
    [stray.slice(0, 24), 'Hand-in (Zoé): it is cut short'],
    ['#class/set/abc', 'Pupils need the set’s link'],
    [`#${addressOfSet({ title: 'T', tasks: [{ ...OWN, within: 2 }] })}&task=1`, 'cannot be solved in the moves'],
  ];
  for (const [hash, message] of cases) {
    await openPage(page, hash);
    await expect(alert(page)).toContainText(message);
    await expect(hole(page, 'b2')).toBeVisible();
  }
  await openPage(page, `${link.replace('=', '%3D')}).`);
  await expect(page.getByRole('dialog', { name: SET.title })).toBeVisible();
});

test('a paste names what it cannot use, and a set and its hand-ins come back from a backup', async ({ page }) => {
  await openAsTeacher(page);
  await paste(page, 'Jó reggelt!');
  await expect(alert(page)).toContainText('There is no hand-in in this text');
  await paste(page, '#handin=x '.repeat(1001));
  await expect(alert(page)).toContainText('too much at once');
  const [zoe, stray] = [
    handIn(SET, 'Zoé', 'z', [undefined, undefined, tried(['a1'])]),
    handIn({ ...SET, title: 'B' }, 'Béla', 'b'),
  ];
  await paste(page, [zoe, stray].map((work) => `#${addressOfHandIn(work)}`).join('\n'));
  await expect(alert(page)).toContainText('Link 2 (Béla): it is for another set');
  await paste(page, `#${addressOfHandIn({ ...zoe, name: 'Lena', revision: 0 })}`);
  await expect(dialog(page)).toContainText('a later hand-in is here: Lena (the same id as Zoé).');
  await openPage(page);
  await fromMenu(page, 'Saved games');
  const saving = page.waitForEvent('download');
  await button(page, 'Back up everything').click();
  const buffer = Buffer.from(await readText(await (await saving).createReadStream()));
  await openPage(page, '#class');
  await choose(page, 'Házi', SET.title);
  await page.getByText('Delete', { exact: true }).click();
  await button(page, 'Delete this set').click();
  await choose(page, 'Delete for good', 'Classroom and workshop');
  await expect(button(page, 'Házi')).toHaveCount(0);
  await openPage(page);
  await fromMenu(page, 'Saved games');
  await page
    .locator('input[type="file"]')
    .last()
    .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });
  await expect(dialog(page)).toContainText('restored');
  await openPage(page, '#class');
  await choose(page, 'Házi', SET.title);
  await expect(cell(page, 'Zoé', 3)).toHaveAccessibleName(/Solved, one try$/);
});

test('the worksheet and its key go by numbers, and the key can be left out', async ({ page }) => {
  await openAsTeacher(page);
  await choose(page, 'Worksheet and key', 'Worksheet and key');
  const printed = page.locator('.printed');
  await expect(printed.locator('.worksheet')).toContainText(/Black wins in one move.*Captives 4\/5/);
  await expect(printed.locator('.answer-key li').last()).toContainText('Capture: hole 1');
  await page.getByRole('checkbox', { name: 'With the answer key' }).click();
  await expect(printed.locator('.sheet')).toHaveCount(1);
  await page.back();
  await expect(printed).toHaveCount(0);
});

test('with numbers on the holes, hints, moves and the analysis use them', async ({ page }) => {
  await store(page, 'settings', { holeLabels: true });
  await openPage(page, '#puzzle/capture/7');
  await press(page, 'Hint');
  await press(page, 'Hint');
  await expect(status(page)).toContainText('Hint: hole 7.');
  await expect(hole(page, 'a3')).toHaveAccessibleName(/^far left, hole 7, /);
  await expect(hole(page, 'a3')).toHaveAttribute('data-number', '7');
  await play(page, 'a3', 'Red pushed at hole 7.');
  await fromMenu(page, 'Analyse');
  await expect(page.locator('.panel')).toContainText('hole 7');
  await settled(page);
  await expect(page.locator('.panel')).not.toContainText(/(far|near|middle) (left|centre|right)/);
});
