/** Focuses what the first selector that finds anything finds. */
export function focusFirst(...selectors: string[]): void {
  const [target] = selectors.flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? []);
  target?.focus({ preventScroll: true });
}

/** The buttons that lie over the set, such as holes and pawns. */
const ON_THE_SET = ['.scene button[data-lit]', '.scene button.spot'];

export function focusHole(): void {
  focusFirst(...ON_THE_SET);
}

/** Carries the focus to what a step asks for, unless it is in a dialog or on a button that may be pressed again. */
export function focusTask(): void {
  if (!document.activeElement?.closest('dialog, .stepper')) {
    focusFirst('.toolbar :is([data-highlighted], [data-primary], .answer)', ...ON_THE_SET);
  }
}

let latestInput: string | null = null;

/** The key that was pressed last, or `pointerdown`. Null until the user has done anything. */
export function lastInput(): string | null {
  return latestInput;
}

export function followInput(): void {
  const note = (event: Event): void => {
    latestInput = event instanceof KeyboardEvent ? event.key : event.type;
  };
  window.addEventListener('keydown', note, { capture: true });
  window.addEventListener('pointerdown', note, { capture: true });
}
