import { type TableReport, useTable } from '../../../scene/table/tableState.ts';
import { CONTROLS, type FirstScreen } from './show.ts';
import './firstScreen.css';

function nameOf(control: Element): string {
  return `${control.tagName} ${control.getAttribute('aria-label') ?? control.textContent}`;
}

function isSettled({ surface, trouble }: TableReport): boolean {
  return surface !== 'loading' || trouble !== null;
}

/**
 * `render` replaces the first screen's frame with the real one. The picture stays until the scene is drawn, and the
 * early presses are made then, so that they are seen to happen.
 */
export function takeOver({ picture, pressed, placePicture }: FirstScreen, root: HTMLElement, render: () => void): void {
  const focused = document.activeElement;
  render();
  placePicture();
  const controls = [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  const twinOf = (old: Element): HTMLElement[] => controls.filter((control) => nameOf(control) === nameOf(old));
  const twins = [...pressed].flatMap(twinOf);
  if (focused?.matches(CONTROLS)) {
    twinOf(focused)[0]?.focus();
  }

  const finish = (table: TableReport): void => {
    if (isSettled(table)) {
      stop();
      picture.remove();
      // Not from within the scene's frame.
      queueMicrotask(() => {
        for (const twin of twins) {
          twin.click();
        }
      });
    }
  };
  const stop = useTable.subscribe(finish);
  finish(useTable.getState());
}
