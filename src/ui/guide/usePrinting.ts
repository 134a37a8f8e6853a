import { useLayoutEffect } from 'react';

/** While the rules are in view they alone are printed, with every fold open. */
export function usePrinting(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    let unfolded: HTMLDetailsElement[] = [];
    const setOpen = (open: boolean): void => {
      for (const fold of unfolded) {
        fold.open = open;
      }
    };
    const unfold = (): void => {
      unfolded.push(...document.querySelectorAll<HTMLDetailsElement>('.rules details:not([open])'));
      setOpen(true);
    };
    const foldAgain = (): void => {
      setOpen(false);
      unfolded = [];
    };
    window.addEventListener('beforeprint', unfold, { signal: listening.signal });
    window.addEventListener('afterprint', foldAgain, { signal: listening.signal });
    document.documentElement.classList.add('prints-rules');
    return () => {
      listening.abort();
      document.documentElement.classList.remove('prints-rules');
    };
  }, []);
}
