import { readFileSync } from 'node:fs';
import { addressOfHandIn, handInsIn } from '../../src/classroom/handIn.ts';
import { addressOfSet, listedTasks } from '../../src/classroom/taskSet.ts';
import { handIn, lesson, listed, OWN, rightMoves, tried, wrongMove } from '../classroom/sets.ts';
import { expectAccessible } from './accessible.ts';
import { button, press, status } from './block.ts';
import { cell, choose, dialog, field, handInAs, paste, play } from './classroom.ts';
import { expect, followLink, openPage, settled, WIDE } from './fixtures.ts';
import { test as layoutTest, sweep } from './layoutSweep.ts';
import { test } from './onlineTest.ts';

const [FIRST, SECOND] = [listed('capture', 1), listed('capture', 2)];

test('a set goes from the teacher through two pupils’ fresh browsers, and back', async ({ page, device }) => {
  await openPage(page);
  await press(page, 'Learn');
  await choose(page, 'Classroom and workshop', 'Classroom and workshop');
  await choose(page, 'New set of tasks', 'New set of tasks');
  await field(page, 'Title').fill('Házi 5.b');
  await page.getByRole('combobox', { name: 'Length' }).selectOption('1');
  await button(page, 'Puzzle 1').click();
  await button(page, 'Puzzle 2').click();
  await expectAccessible(page, 'a new set');
  await choose(page, 'Make the link', 'Házi 5.b');
  await expect(dialog(page).getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const link = await field(page, 'Link to the set').inputValue();

  const one = await device(link);
  await choose(one, '1. Capture');
  await play(one, wrongMove(FIRST), 'Try another move');
  await press(one, 'Hint');
  await play(one, FIRST.answers[0], 'Solved, with a hint');
  await press(one, 'Next task');
  await expect(one.getByText('Task 2 of 2')).toBeVisible();
  await press(one, 'Leave');
  const early = await handInAs(one, 'Anna');
  await one.reload();
  await expect(dialog(one)).toContainText('1 of 2 done');
  await expectAccessible(one, 'a pupil’s tasks');
  await choose(one, '2. Capture');
  await play(one, SECOND.answers[0], 'Solved!');
  await press(one, 'Done');
  const late = await handInAs(one);

  const other = await device(link);
  await choose(other, '2. Capture');
  await play(other, wrongMove(SECOND), 'Try another move');
  await press(other, 'Leave');
  const namesake = await handInAs(other, 'Anna');

  await page.goto(early);
  await expect(dialog(page)).toContainText('New: Anna.');
  await expect(cell(page, 'Anna', 1)).toHaveAccessibleName(/Solved, 2 tries, one hint$/);
  await paste(page, `Anna: kész! ${late}.\nA másik Anna: (${namesake})\n> ${late.slice(0, -12)}`);
  await expect(dialog(page)).toContainText('Replaced by a later hand-in: Anna.');
  await expect(page.getByRole('alert')).toContainText('Link 3 (Anna): it is cut short or damaged.');
  await expect(page.getByRole('rowheader', { name: /^Anna \(\w{4}\)/ })).toHaveCount(2);
  await expectAccessible(page, 'the hand-ins');

  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the table').click()]);
  expect(file.suggestedFilename()).toMatch(/^Házi-5-b-[\d-]+\.csv$/);
  const rows = readFileSync(await file.path(), 'utf8').split('\r\n');
  expect(
    rows
      .slice(1, -1)
      .map((row) => row.replace(/ \(\w+\)/, ''))
      .sort(),
  ).toEqual(['"Anna";0;"Not tried";0;0;"Not right yet";1;0', '"Anna";2;"Solved";2;1;"Solved";1;0']);

  await page.getByRole('button', { name: /Task 2: Not right yet/ }).click();
  await expect(page.getByRole('heading', { name: 'Analysis' })).toBeVisible();
  await expect(status(page)).toContainText('Anna pushed at');
  await settled(page);
  await page.goBack();
  await expect(page.getByRole('rowheader', { name: /^Anna/ })).toHaveCount(2);
});

test('with the storage full a pupil is told, and can still hand in', async ({ device, baseURL }) => {
  const fill = (context) => context.addInitScript('Storage.prototype.setItem = () => { throw new Error("full"); }');
  const page = await device(`${baseURL}#${addressOfSet({ title: 'T', tasks: [OWN] })}`, fill);
  await expect(page.getByRole('alert')).toContainText('lasts only until the page is closed');
  await choose(page, '1. Capture');
  await play(page, 'a1', 'Solved!');
  await press(page, 'Done');
  const [{ value }] = handInsIn(await handInAs(page, 'Zoé'));
  expect([value.name, value.attempts]).toEqual(['Zoé', [tried(['a1'])]]);
});

layoutTest('the classroom’s pages fit every screen, and are accessible', WIDE, async ({ page }) => {
  const longer = listed('patternBoth', 24);
  const set = {
    title: 'Hausaufgaben der Klasse 5b für die Woche',
    tasks: [lesson('learnTopAndBottom'), longer, OWN, ...listedTasks('finalBoth').slice(0, 7)],
  };
  const work = handIn(set, 'Erzsébet-Annamária Kővári', 'aaaaaaaa', [undefined, tried(rightMoves(longer), 12, 14)]);
  const check = async (screen) => {
    await dialog(page)
      .locator('details')
      .evaluateAll((folds) => folds.map((fold) => fold.setAttribute('open', '')));
    await expectAccessible(page, screen);
    await sweep(page, screen);
  };
  const goBack = async (title) => {
    await page.goBack();
    await expect(page.getByRole('dialog', { name: title })).toBeVisible();
    await settled(page);
  };
  await openPage(page, `#${addressOfSet(set)}`);
  await field(page, 'Your name').fill('Zoé');
  await check('tasks');
  await choose(page, 'Hand in', 'Hand in');
  await check('hand in');
  await goBack(set.title);
  await button(page, 'I am someone else').click();
  await page.getByRole('radio', { name: 'Zoé' }).check();
  await check('a shared tablet');
  await choose(page, '3. Capture');
  await play(page, 'a1', 'Solved!');
  await sweep(page, 'a solved task');
  await followLink(page, `#${addressOfHandIn(work)}`);
  await expect(dialog(page)).toContainText('New: Erzsébet');
  await check('set');
  await button(page, 'Show on a projector').click();
  await expect(page.locator('.projector')).toBeVisible();
  await check('projector');
  await goBack(set.title);
  await choose(page, 'Worksheet and key', 'Worksheet and key');
  await check('worksheet');
  await goBack(set.title);
  await choose(page, 'Change a copy', 'New set of tasks');
  await check('new set');
  await openPage(page, '#class');
  await check('classroom');
  await choose(page, 'Lesson plan', 'Lesson plan');
  await check('lesson plan');
});
