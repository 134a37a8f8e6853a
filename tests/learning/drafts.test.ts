import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../presenter/table.ts';

const HOLES = { a1: 'rb', b1: 'b', c1: 'r', a2: 'b', b2: 'r', c2: 'b', a3: 'r', b3: 'b', c3: 'bbr' };
/** As the first release wrote it. */
const STORED = {
  mode: 'knockout',
  holes: HOLES,
  lost: { red: 2, black: 1 },
  first: 'black',
  options: { pegs: 22 },
  question: 'Well, Zoé?',
};
const OTHER = { mode: 'majority', holes: HOLES, lost: { red: 0, black: 0 }, first: 'red', options: {} };

function openTab() {
  vi.resetModules();
  return import('../../src/learning/editedDraft.ts');
}

beforeEach(() => {
  vi.stubGlobal('localStorage', fakeStorage());
  localStorage.setItem('foldalatti.editor', JSON.stringify({ version: 1, state: STORED }));
});
afterEach(() => vi.unstubAllGlobals());

test('a stored draft opens whole, and so does its position when it comes back from the table', async () => {
  const { EditedDraft } = await openTab();
  expect(new EditedDraft().draft).toEqual(STORED);
  const { question: _, ...position } = STORED;
  expect(new EditedDraft({ ...position, options: { pegs: 22, noRepeat: false, goal: 'same' } }).draft).toEqual(STORED);
});

test('another position is kept once it is changed, and the draft before it stays', async () => {
  const { EditedDraft, keptDrafts } = await openTab();
  const edited = new EditedDraft(OTHER);
  expect(keptDrafts()).toEqual([STORED]);
  edited.change({ first: 'black' });
  edited.change({ mode: 'capture' });
  edited.ask('Why?');
  edited.undo();
  expect((await openTab()).keptDrafts()).toEqual([{ ...OTHER, first: 'black', question: 'Why?' }, STORED]);
});

test('changing an earlier draft brings it to the front, and makes no copy of it', async () => {
  const { EditedDraft, keptDrafts, deleteDraft } = await openTab();
  const edited = new EditedDraft(OTHER);
  edited.ask('Other');
  edited.open(STORED);
  edited.change({ first: 'red' });
  expect(keptDrafts().map(({ question }) => question)).toEqual(['Well, Zoé?', 'Other']);
  deleteDraft(keptDrafts()[0]);
  expect(keptDrafts().map(({ question }) => question)).toEqual(['Other']);
});

test('two tabs that edit by turns keep one draft each', async () => {
  const tabs = [await openTab(), await openTab()].map(({ EditedDraft }) => new EditedDraft());
  for (const question of ['a', 'ab', 'abc']) {
    tabs[0].ask(`first ${question}`);
    tabs[1].ask(`second ${question}`);
  }
  expect((await openTab()).keptDrafts().map(({ question }) => question)).toEqual(['second abc', 'first abc']);
});
