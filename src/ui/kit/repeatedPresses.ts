const CONTROLS = 'button, a[href], summary, input, select, textarea';

/** What a press went to, as it was at that moment. */
interface Target {
  readonly element: HTMLElement;
  readonly name: string;
}

/** The whole table counts as one control: its pieces come and go, and the presenter paces their presses. */
function controlOf(element: EventTarget | null): HTMLElement | null {
  if (!(element instanceof Element)) {
    return null;
  }
  if (element instanceof HTMLDialogElement) {
    return element;
  }
  return element.closest<HTMLElement>('.table') ?? element.closest('label') ?? element.closest<HTMLElement>(CONTROLS);
}

/** Small print, such as whose roll it is, changes while a button still does the same. */
function wordsIn(node: Node): string {
  if (node instanceof Text) {
    return node.data;
  }
  return node.nodeName === 'SMALL' ? '' : [...node.childNodes].map(wordsIn).join('');
}

function targetOf(element: HTMLElement): Target {
  return { element, name: element.matches('button') ? (element.getAttribute('aria-label') ?? wordsIn(element)) : '' };
}

/** Whether a control is still that one. React reuses an element for another button, so its name counts too. */
function isSame(target: Target | null, element: HTMLElement | null): boolean {
  return target !== null && target.element === element && target.name === targetOf(target.element).name;
}

/** How long after a press another one still counts as its repeat, in milliseconds. A rhythm is given more slack. */
function repeatWindow(presses: number): number {
  return presses > 1 ? 750 : 500;
}

/** The steps of an ordinary turn, such as Roll and then a pawn, which people run through with one key on purpose. */
const ROUTINE = '.table, [data-routine] *';

interface KeyPresses {
  readonly pressed: Target | null;
  readonly isRoutine: boolean;
  readonly presses: number;
  readonly at: number;
}

/** Enter or Space, repeated or held, never presses a control that the page has only just given the focus. */
function guardRepeatedKeys(): void {
  let run: KeyPresses | null = null;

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

/** How far a tapping finger or mouse strays from its spot, in pixels. */
const STRAY = { finger: 16, mouse: 6 };
const IGNORING = 'data-ignores-presses';

/** Taps that follow each other quickly on one spot. */
interface Taps {
  readonly x: number;
  readonly y: number;
  readonly pressed: Target | null;
  readonly count: number;
}

/** A dialog, a card or a button that comes up under a finger that is still tapping ignores it until it rests. */
function guardRepeatedTaps(): void {
  const observer = new MutationObserver(markNewControl);
  let taps: Taps | null = null;
  let isIgnoring = false;
  let reach = STRAY.mouse;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function end(): void {
    taps = null;
    isIgnoring = false;
    observer.disconnect();
    for (const control of document.querySelectorAll(`[${IGNORING}]`)) {
      control.removeAttribute(IGNORING);
    }
  }

  function prolong(): void {
    clearTimeout(timer);
    timer = setTimeout(end, repeatWindow(taps?.count ?? 0));
  }

  /** So that it does not look ready, by its cursor or its colour, for a press that it would ignore. */
  function markNewControl(): void {
    const under = taps && document.elementFromPoint(taps.x, taps.y);
    const control = under?.closest('label') ?? under?.closest(CONTROLS);
    if (taps && control && !isSame(taps.pressed, controlOf(control))) {
      isIgnoring = true;
      control.toggleAttribute(IGNORING, true);
    }
  }

  /** The taps that this press repeats. A click by key or by assistive technology has no place. */
  function repeatedBy({ detail, clientX, clientY }: MouseEvent): Taps | null {
    return taps && detail > 0 && Math.hypot(taps.x - clientX, taps.y - clientY) <= reach ? taps : null;
  }

  function ignoreIfStray(event: MouseEvent): boolean {
    const repeated = repeatedBy(event);
    const isStray = repeated !== null && (isIgnoring || !isSame(repeated.pressed, controlOf(event.target)));
    if (isStray) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    return isStray;
  }

  function click(event: MouseEvent): void {
    const control = controlOf(event.target);
    // A label sends each click on to its field, which is no second tap.
    const count = control?.matches('label') ? 1 : (repeatedBy(event)?.count ?? 0) + 1;
    if (taps && ignoreIfStray(event)) {
      taps = { ...taps, count };
    } else if (event.detail > 0) {
      end();
      taps = { x: event.clientX, y: event.clientY, pressed: control && targetOf(control), count };
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['open'],
      });
    }
    prolong();
  }

  function down(event: PointerEvent): void {
    reach = event.pointerType === 'mouse' ? STRAY.mouse : STRAY.finger;
    prolong();
  }

  window.addEventListener('pointerdown', down, { capture: true });
  // The focus stays where the page has put it.
  window.addEventListener('mousedown', ignoreIfStray, { capture: true });
  window.addEventListener('click', click, { capture: true });
}

/** One guard for the whole page: a repeated press goes to the control that got the first, or to none. */
export function guardRepeatedPresses(): void {
  guardRepeatedTaps();
  guardRepeatedKeys();
}
