import { type RefObject, useLayoutEffect, useRef } from 'react';

/**
 * Words never cover the table: their line grows to hold them. It then keeps that height until `epoch` or the window's
 * width changes, so that the camera does not bob with every sentence.
 */
export function useRoomForWords(epoch: unknown): RefObject<HTMLParagraphElement | null> {
  const status = useRef<HTMLParagraphElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new epoch starts again from the usual height.
  useLayoutEffect(() => {
    const words = status.current;
    const line = words?.parentElement;
    if (!words || !line) {
      return undefined;
    }
    let [tallest, width] = [0, innerWidth];
    const measure = (): void => {
      tallest = Math.max(width === innerWidth ? tallest : 0, words.offsetHeight);
      width = innerWidth;
      line.style.setProperty('--tallest', `${tallest}px`);
    };
    let frame = 0;
    // A frame later, as the table's own observer must not be set off from within this one.
    const observer = new ResizeObserver(() => {
      frame = requestAnimationFrame(measure);
    });
    observer.observe(words);
    measure();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [epoch]);
  return status;
}
