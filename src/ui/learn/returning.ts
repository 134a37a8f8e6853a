import { type RefObject, useEffect, useRef } from 'react';
import { create } from 'zustand';
import type { LessonId } from '../../lessons/topics.ts';

/** The lesson that has just been left, until the dialog that asked for it is open again. */
export const useReturning = create<{ from: LessonId | null }>(() => ({ from: null }));

/** For the button that opens a lesson: on the way back it is unfolded, in view and focused. */
export function useReturnTo(id: LessonId): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const element = button.current;
    if (!element || useReturning.getState().from !== id) {
      return;
    }
    useReturning.setState({ from: null });
    element.closest('details')?.setAttribute('open', '');
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: 'center' });
  }, [id]);
  return button;
}
