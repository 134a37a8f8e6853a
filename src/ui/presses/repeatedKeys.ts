import { controlOf, isSame, repeatWindow, type Target, targetOf } from './target.ts';

/** The steps of an ordinary turn, such as Roll and then a pawn, which people run through with one key on purpose. */
const ROUTINE = '.table, [data-routine] *';

interface Run {
  readonly pressed: Target | null;
  readonly isRoutine: boolean;
  readonly presses: number;
  readonly at: number;
}

/** Enter or Space, repeated or held, never presses a control that the page has only just given the focus. */
export function guardRepeatedKeys(): void {
  let run: Run | null = null;

  function keyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') {
      run = null;
      return;
    }
    const control = controlOf(event.target);
    const isRoutine = control?.matches(ROUTINE) ?? false;
    const at = event.timeStamp;
    const going = run && (event.repeat || at - run.at < repeatWindow(run.presses)) ? run : null;
    const presses = (going?.presses ?? 0) + 1;
    if (!going || isSame(going.pressed, control) || (going.isRoutine && isRoutine && !event.repeat)) {
      run = { pressed: control && targetOf(control), isRoutine, presses, at };
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    // Only a pause gets past the end of a game, but tapping on does get into the next one's first turn.
    run = isRoutine ? going : { ...going, presses, at };
  }

  function forget(): void {
    run = null;
  }

  window.addEventListener('keydown', keyDown, { capture: true });
  window.addEventListener('pointerdown', forget, { capture: true });
}
