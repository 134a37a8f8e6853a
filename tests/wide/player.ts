import { PNG } from 'pngjs';
import { expect } from 'vitest';
import type { Engine } from './engines.ts';

export const until = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

/** Runs in the page. `what` is a selector, or the start of a button's name after `button:`. */
function centreOf(what) {
  const named = (button) => (button.ariaLabel ?? button.textContent).trim().startsWith(what.slice(7));
  const within = document.querySelector('dialog[open]') ?? document;
  const found = what.startsWith('button:')
    ? [...within.querySelectorAll('button')].find(named)
    : within.querySelector(what);
  if (found && within !== document) {
    found.scrollIntoView({ block: 'nearest' });
  }
  const box = found?.getBoundingClientRect();
  const isStill = document
    .getAnimations()
    .every((one) => one.playState !== 'running' || !within.contains(one.effect.target) || within === document);
  return box && isStill ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}

/** What a player does and sees, by real pointer presses. */
export function playerAt(engine: Engine) {
  const text = (selector) => engine.run((one) => document.querySelector(one)?.textContent ?? null, selector);
  const isSettled = () =>
    !document.querySelector('[aria-busy="true"]') && !!document.querySelector('[aria-busy="false"]');
  const settled = () => until(() => engine.run(isSettled)).toBe(true);
  const find = async (what) => {
    await until(() => engine.run(centreOf, what)).not.toBeNull();
    return engine.run(centreOf, what);
  };
  return {
    settled,
    text,
    status: () => text('[role="status"]'),
    hole: (place) => engine.run((one) => document.querySelector(`.hole[data-place="${one}"]`)?.ariaLabel, place),
    press: async (what) => engine.drag([await find(what)]),
    async open(url) {
      await engine.visit('about:blank');
      await engine.visit(url);
      await settled();
    },
    async drag(from, to) {
      const [start, end] = [await find(from), await find(to)];
      const steps = [0, 0.1, 0.3, 0.6, 0.9, 1];
      await engine.drag(steps.map((part) => start.map((value, axis) => value + (end[axis] - value) * part)));
    },
    /** What the clipboard holds, read as a person would: by pasting it. */
    async pasted() {
      await engine.run(() => {
        const field = Object.assign(document.createElement('input'), { id: 'pasted' });
        (document.querySelector('dialog[open]') ?? document.body).append(field);
        field.focus();
      });
      await engine.paste();
      const read = () => engine.run(() => document.getElementById('pasted').value);
      await until(read).not.toBe('');
      return read();
    },
    /** The share of red lacquer among the pixels about the middle of an element. */
    async redAt(what) {
      const [x, y] = (await find(what)).map(Math.round);
      const { data, width } = PNG.sync.read(await engine.screenshot());
      const around = [-4, -2, 0, 2, 4].flatMap((down) =>
        [-4, -2, 0, 2, 4].map((across) => (y + down) * width + x + across),
      );
      return around.filter((at) => data[at * 4] > 110 && data[at * 4] > data[at * 4 + 1] * 2).length / around.length;
    },
  };
}
