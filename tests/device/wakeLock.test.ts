import { afterEach, expect, test, vi } from 'vitest';
import { keepScreenAwake } from '../../src/device/wakeLock.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the screen may sleep after five minutes with no press and no move, and either wakes it again', async () => {
  let locks = 0;
  const change = (by) => {
    locks += by;
    return { release: () => change(-1) };
  };
  vi.useFakeTimers();
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('navigator', { wakeLock: { request: async () => change(1) } });
  const locksAfter = (minutes) => vi.advanceTimersByTimeAsync(minutes * 60_000).then(() => locks);
  const game = new AbortController();
  const noteMove = keepScreenAwake(game.signal);
  expect(await locksAfter(4)).toBe(1);
  noteMove();
  expect([await locksAfter(4), await locksAfter(1)]).toEqual([1, 0]);
  document.dispatchEvent(new Event('pointerup'));
  expect(await locksAfter(1)).toBe(1);
  game.abort();
  expect(await locksAfter(0)).toBe(0);
});

test('a lock that is refused, or taken back, is asked for again at the next press', async () => {
  const request = vi.fn(async () => ({ release() {} })).mockRejectedValueOnce(new Error('NotAllowedError'));
  vi.useFakeTimers();
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const requestsAfterPress = async () => {
    await vi.advanceTimersByTimeAsync(0);
    document.dispatchEvent(new Event('pointerup'));
    return request.mock.calls.length;
  };
  keepScreenAwake(new AbortController().signal);
  expect([await requestsAfterPress(), await requestsAfterPress()]).toEqual([2, 2]);
  request.mock.settledResults[1].value.onrelease();
  expect(await requestsAfterPress()).toBe(3);
});
