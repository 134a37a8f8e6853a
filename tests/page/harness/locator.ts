import { fireEvent, queryAllByLabelText, queryAllByRole, queryAllByText } from '@testing-library/dom';
import { computeAccessibleName } from 'dom-accessibility-api';
import { isInert } from './dialogs.ts';

/** The page's time that passes before a press, so that none is taken for the second half of a double tap. */
const AIMING_MS = 800;
const FOLDED = 'details:not([open]) > :not(summary)';

export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const isShown = (element) => !element.closest(`[hidden], dialog:not([open]), ${FOLDED}`);
export const isDisabled = (element) =>
  element.disabled === true || element.closest('fieldset[disabled], [aria-disabled="true"]') !== null;

/** With no styles to go by, each element within a name stands apart from the next. */
const AS_BLOCK = { getPropertyValue: (property) => (property === 'display' ? 'block' : '') };
export const nameOf = (element) => computeAccessibleName(element, { getComputedStyle: () => AS_BLOCK });

/** A string matches any part of a text in any case, unless it must be exact. */
function matches(text, wanted, exact = false) {
  if (wanted instanceof RegExp) {
    return wanted.test(text);
  }
  return exact ? text === wanted : text.toLowerCase().includes(wanted.toLowerCase());
}

/** Elements that are looked up anew at each use. An action waits until there is exactly one, and it can be reached. */
export class Locator {
  constructor(page, description, find) {
    Object.assign(this, { page, description, find });
  }

  #then(step, change) {
    return new Locator(this.page, `${this.description} › ${step}`, () => change(this.find()));
  }

  #inside(step, query) {
    return this.#then(step, (parents) => [...new Set(parents.flatMap(query))]);
  }

  getByRole(role, { name, exact, ...states } = {}) {
    return this.#inside(`${role} ${name ?? ''}`, (parent) =>
      queryAllByRole(parent, role, { hidden: true, ...states })
        .filter((element) => name === undefined || matches(nameOf(element), name, exact))
        .filter((element) => isShown(element) && !element.closest('[aria-hidden="true"]')),
    );
  }

  getByText(text, { exact = false } = {}) {
    return this.#inside(`text ${text}`, (parent) => queryAllByText(parent, text, { exact }));
  }

  getByLabel(text) {
    return this.#inside(`label ${text}`, (parent) => queryAllByLabelText(parent, text, { exact: false }));
  }

  locator(selector, { hasText } = {}) {
    const found = this.#inside(selector, (parent) => [...parent.querySelectorAll(selector)]);
    return hasText ? found.filter({ hasText }) : found;
  }

  filter({ hasText }) {
    return this.#then(`with ${hasText}`, (all) => all.filter((element) => matches(textOf(element), hasText)));
  }

  nth(index) {
    return this.#then(`number ${index}`, (all) => (all.at(index) ? [all.at(index)] : []));
  }

  first() {
    return this.nth(0);
  }

  last() {
    return this.nth(-1);
  }

  async count() {
    return this.find().length;
  }

  /** The one element that there is now. */
  only() {
    const found = this.find();
    if (found.length !== 1) {
      throw new Error(`${this.description}: ${found.length} elements were found`);
    }
    return found[0];
  }

  #element() {
    return this.page.until(() => this.only());
  }

  /** `force` presses a disabled control too, and `after` is the pause before it. */
  async #reach({ force = false, after = AIMING_MS } = {}) {
    await this.page.pass(after);
    return this.page.until(() => {
      const element = this.only();
      if (!isShown(element) || isInert(element) || (!force && isDisabled(element))) {
        throw new Error(`${this.description} is hidden, disabled or behind a dialog`);
      }
      return element;
    });
  }

  async click(options) {
    const element = await this.#reach(options);
    await this.page.act((user) => user.click(element));
  }

  async tap(options) {
    const target = await this.#reach(options);
    await this.page.act((user) => user.pointer({ keys: '[TouchA]', target }));
  }

  async check() {
    const element = await this.#reach();
    await this.page.act((user) => element.checked || user.click(element));
    if (!element.checked) {
      throw new Error(`${this.description} did not become checked`);
    }
  }

  async fill(value) {
    const element = await this.#reach();
    element.focus();
    await this.page.act(() => fireEvent.input(element, { target: { value } }));
  }

  async selectOption(value) {
    const element = await this.#reach();
    await this.page.act((user) => user.selectOptions(element, value));
  }

  async setInputFiles({ name, mimeType, buffer }) {
    const element = await this.#element();
    const files = [new File([buffer], name, { type: mimeType })];
    await this.page.act(() => fireEvent.change(element, { target: { files } }));
  }

  async focus() {
    const element = await this.#reach({ force: true });
    await this.page.act(() => element.focus());
  }

  async press(key) {
    await this.focus();
    await this.page.keyboard.press(key);
  }

  async inputValue() {
    return (await this.#element()).value;
  }

  async evaluate(read) {
    return read(await this.#element());
  }
}
