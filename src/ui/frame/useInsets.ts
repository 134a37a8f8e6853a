import { type RefObject, useLayoutEffect } from 'react';
import { insetsAround } from '../../scene/table/freeArea.ts';
import { useTable } from '../../scene/table/tableState.ts';

/** Tells the table where the gap between header, notices and footer lies, so that the set is framed in it. */
export function useInsets(gap: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = gap.current;
    const page = element?.closest<HTMLElement>('.page');
    if (!element || !page) {
      return undefined;
    }
    const measure = (): void => {
      const insets = insetsAround(element, page);
      for (const [edge, pixels] of Object.entries(insets)) {
        page.style.setProperty(`--inset-${edge}`, `${pixels}px`);
      }
      useTable.setState({ insets });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [gap]);
}
