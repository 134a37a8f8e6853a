import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { BACKED_UP } from '../../src/device/backup.ts';
import { useSettings } from '../../src/device/settings.ts';
import { describeRestored } from '../../src/words/describeRestored.ts';
import { ALL_TEXTS } from './allTexts.ts';

const t = await createInstance().init({ lng: 'en', resources: { en: { translation: ALL_TEXTS.en } } });

test('each setting that stays is told by its own name', () => {
  const fields = Object.keys(useSettings.getState()).filter((field) => field !== 'toured');
  const names = fields.map(
    (field) => /“(.+)”/.exec(describeRestored(t, { added: 0, taken: [], kept: [`settings.${field}`] }))?.[1],
  );
  expect(new Set(names.filter(Boolean)).size).toBe(fields.length);
});

test('whatever is taken is told, and a backup that changes nothing says so', () => {
  const told = (taken) => describeRestored(t, { added: 0, taken, kept: [] });
  expect(Object.keys(BACKED_UP).filter((key) => !told([`${key}.name`]).includes('Taken from it'))).toEqual([]);
  expect(told([])).toBe('The backup has changed nothing. New saved games: 0.');
});

test('what is both taken and kept is said to be taken in part', () => {
  expect(
    describeRestored(t, { added: 1, taken: ['ludoChoices.name'], kept: ['blockChoices.name'] }).split('\n'),
  ).toEqual([
    'The backup is restored. New saved games: 1.',
    'Taken from it: names (in part).',
    'Kept as chosen on this device: names.',
  ]);
});
