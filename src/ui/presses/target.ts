const CONTROLS = 'button, a[href], summary, input, select, textarea';

/** What a press went to, as it was at that moment. */
export interface Target {
  readonly element: HTMLElement;
  readonly name: string;
}

/** The whole table counts as one control: its pieces come and go, and the presenter paces their presses. */
export function controlOf(element: EventTarget | null): HTMLElement | null {
  if (!(element instanceof Element)) {
    return null;
  }
  if (element instanceof HTMLDialogElement) {
    return element;
  }
  return element.closest<HTMLElement>('.table') ?? element.closest('label') ?? element.closest<HTMLElement>(CONTROLS);
}

/** Small print, such as whose roll it is, changes while a button still does the same. */
function wordsIn(node: Node): string {
  if (node instanceof Text) {
    return node.data;
  }
  return node.nodeName === 'SMALL' ? '' : [...node.childNodes].map(wordsIn).join('');
}

export function targetOf(element: HTMLElement): Target {
  return { element, name: element.matches('button') ? (element.getAttribute('aria-label') ?? wordsIn(element)) : '' };
}

/** Whether a control is still that one. React reuses an element for another button, so its name counts too. */
export function isSame(target: Target | null, element: HTMLElement | null): boolean {
  return target !== null && target.element === element && target.name === targetOf(target.element).name;
}

/** How long after a press another one still counts as its repeat, in milliseconds. A rhythm is given more slack. */
export function repeatWindow(presses: number): number {
  return presses > 1 ? 750 : 500;
}
