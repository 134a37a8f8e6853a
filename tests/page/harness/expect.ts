import { isDeepStrictEqual } from 'node:util';
import { expect as plainExpect } from 'vitest';
import { isDisabled, isShown, Locator, nameOf, textOf } from './locator.ts';

const isEqual = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : isDeepStrictEqual(text, wanted));
const contains = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted));
const isFocused = (element) => element.ownerDocument.activeElement === element;

/** For each matcher, what it reads and how that is judged. */
const MATCHERS = {
  toContainText: [(found) => textOf(found.only()), contains],
  toHaveText: [(found, wanted) => (Array.isArray(wanted) ? found.find().map(textOf) : textOf(found.only())), isEqual],
  toHaveTitle: [(page) => page.window.document.title, isEqual],
  toHaveAccessibleName: [(found) => nameOf(found.only()), isEqual],
  toHaveAttribute: [(found, name) => found.only().getAttribute(name), isEqual],
  toHaveValue: [(found) => found.only().value, isEqual],
  toHaveCount: [(found) => found.find().length, isEqual],
  toBeVisible: [(found) => found.find().length > 0 && isShown(found.only()), Boolean],
  toBeChecked: [(found) => found.only().checked, Boolean],
  toBeDisabled: [(found) => isDisabled(found.only()), Boolean],
  toBeFocused: [(found) => isFocused(found.only()), Boolean],
};

/** Any matcher, and its `not`. */
function matchersFor(run, isNot = false) {
  const get = (_, name) => (name === 'not' ? matchersFor(run, !isNot) : (...values) => run(name, values, isNot));
  return new Proxy({}, { get });
}

/** Vitest's `expect`. That of a locator, and `expect.poll`, wait until they hold. */
export function makeExpect(until) {
  function expect(subject, message = subject?.description) {
    if (!(subject instanceof Locator)) {
      return plainExpect(subject, message);
    }
    return matchersFor((name, values, isNot) => {
      const [read, judge] = MATCHERS[name];
      return until(() => {
        const found = read(subject, ...values);
        if (judge(found, values.at(-1)) === isNot) {
          throw new Error(`${message}: expected ${isNot ? 'not ' : ''}${name}(${values.join(', ')}), found: ${found}`);
        }
      });
    });
  }

  expect.poll = (read, message) =>
    matchersFor((name, values, isNot) =>
      until(async () => {
        const assertion = plainExpect(await read(), message);
        (isNot ? assertion.not : assertion)[name](...values);
      }),
    );
  return expect;
}
