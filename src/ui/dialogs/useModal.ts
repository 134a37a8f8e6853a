import { type RefObject, useLayoutEffect, useRef } from 'react';

interface LastPress {
  readonly button: HTMLElement;
  readonly scrollTop: number;
}

/** Shows a dialog while its component is in view. Shown again, it has the scroll and the focus of its last press. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  const lastPress = useRef<LastPress | null>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) {
      return undefined;
    }
    const body = (): Element | null => element.querySelector('.dialog-body');
    // Safari gives a pressed button no focus, so the press itself is noted.
    const notePress = ({ target }: MouseEvent): void => {
      const button = target instanceof Element ? target.closest('button') : null;
      lastPress.current = button && { button, scrollTop: body()?.scrollTop ?? 0 };
    };
    element.showModal();
    if (lastPress.current) {
      lastPress.current.button.focus({ preventScroll: true });
      body()?.scrollTo({ top: lastPress.current.scrollTop });
    }
    element.addEventListener('click', notePress);
    return () => {
      element.removeEventListener('click', notePress);
      // Closing, unlike removing, hands the focus back to where it was.
      element.close();
    };
  }, []);
  return dialog;
}
