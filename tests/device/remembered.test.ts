import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { remembered } from '../../src/device/storage.ts';
import { fakeStorage } from '../presenter/table.ts';

const schema = v.object({ language: v.fallback(v.string(), 'en'), done: v.fallback(v.array(v.string()), []) });
const openTab = () => remembered('test', schema);
const finish = (tab, lesson) => tab.setState(({ done }) => ({ done: [...done, lesson] }));
const listeners = new Set();

beforeEach(() => {
  listeners.clear();
  vi.stubGlobal('localStorage', fakeStorage());
  vi.stubGlobal('addEventListener', (_, listener) => listeners.add(listener));
  vi.stubGlobal('removeEventListener', (_, listener) => listeners.delete(listener));
});
afterEach(() => vi.unstubAllGlobals());

test('an older tab keeps what another has stored meanwhile', () => {
  const [older, newer] = [openTab(), openTab()];
  newer.setState({ language: 'hu' });
  finish(newer, 'block');
  finish(older, 'ludo');
  expect(openTab().getState()).toEqual({ language: 'hu', done: ['block', 'ludo'] });
});

test('a store follows another tab for as long as it is watched, and listens to nothing before', () => {
  const [one, other] = [openTab(), openTab()];
  expect(listeners.size).toBe(0);
  const heard = [];
  const stop = one.subscribe(({ language }) => heard.push(language));
  other.setState({ language: 'hu' });
  listeners.forEach((listener) => void listener());
  stop();
  expect([heard, listeners.size]).toEqual([['hu'], 0]);
});

test('with storage full, changes still add up in the tab', () => {
  const tab = openTab();
  finish(tab, 'block');
  localStorage.setItem = () => {
    throw new Error('full');
  };
  tab.setState({ language: 'hu' });
  finish(tab, 'ludo');
  expect(tab.getState()).toEqual({ language: 'hu', done: ['block', 'ludo'] });
});

test('only what has been changed is stored as chosen, also if it is changed back', () => {
  const tab = openTab();
  const stored = () => JSON.parse(localStorage.getItem('foldalatti.test'));
  tab.setState((state) => ({ ...state, language: 'hu' }));
  expect(stored()).toEqual({ version: 1, state: { language: 'hu' }, chosen: ['language'] });
  tab.setState({ language: 'en', done: [] });
  expect(stored()).toEqual({ version: 1, state: { language: 'en' }, chosen: ['language'] });
});
