import { useEffect } from 'react';
import './print.css';

/** The rules are printed with every fold open. */
export function useUnfoldedInPrint(): void {
  useEffect(() => {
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
    return () => listening.abort();
  }, []);
}
