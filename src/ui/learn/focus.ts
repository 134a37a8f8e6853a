function focusFirst(...selectors: string[]): void {
  const [target] = selectors.flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? []);
  target?.focus({ preventScroll: true });
}

const HOLES = ['.hole[data-lit]', '.hole'];

export function focusHole(): void {
  focusFirst(...HOLES);
}

/** Carries the focus to what a step asks for, unless it is in a dialog or on a button that may be pressed again. */
export function focusTask(): void {
  if (!document.activeElement?.closest('dialog, .stepper')) {
    focusFirst('.toolbar :is([data-beckons], [data-primary], .answer)', '.ludo-pawn', ...HOLES);
  }
}
