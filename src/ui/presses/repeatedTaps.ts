import { controlOf, isSame, repeatWindow, type Target, targetOf } from './target.ts';

/** How far a tapping finger or mouse strays from its spot, in pixels. */
const STRAY = { finger: 16, mouse: 6 };

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly reach: number;
}

/** Taps that follow each other quickly on one spot. */
interface Run {
  readonly spot: Spot;
  readonly pressed: Target | null;
  /** What lay at the spot's middle and edges at the last tap that got through. */
  readonly before: readonly (Target | null)[];
  taps: number;
}

function controlsAround({ x, y, reach }: Spot): (HTMLElement | null)[] {
  const points = [
    [x, y],
    [x - reach, y],
    [x + reach, y],
    [x, y - reach],
    [x, y + reach],
  ] as const;
  return points.map(([left, top]) => controlOf(document.elementFromPoint(left, top)));
}

function hasChanged({ spot, pressed, before }: Run): boolean {
  return controlsAround(spot).some((now, index) => {
    const earlier = before[index] ?? null;
    return now === null ? isSame(earlier, pressed?.element ?? null) : !isSame(pressed, now) && !isSame(earlier, now);
  });
}

/** All but an open dialog is inert. */
function topLayer(): Element {
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
}

/** A repeated tap still goes to its own button, wherever that has slid. */
function pressAgain(pressed: Target | null): void {
  if (pressed?.element.matches('button') && isSame(pressed, pressed.element) && topLayer().contains(pressed.element)) {
    pressed.element.click();
  }
}

/**
 * When another control comes to lie under a finger that may still be tapping, an unseen cover is laid over that spot
 * until the finger rests. Presses anywhere else are not held up.
 */
export function guardRepeatedTaps(): void {
  const cover = document.createElement('div');
  const observer = new MutationObserver(coverIfChanged);
  let run: Run | null = null;
  let covered = false;
  let byMouse = true;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function end(): void {
    run = null;
    covered = false;
    observer.disconnect();
    cover.remove();
  }

  function prolong(): void {
    clearTimeout(timer);
    timer = setTimeout(end, repeatWindow(run?.taps ?? 0));
  }

  function coverIfChanged(): void {
    covered ||= run !== null && hasChanged(run);
    if (run && covered && cover.parentElement !== topLayer()) {
      const { x, y, reach } = run.spot;
      Object.assign(cover.style, { left: `${x}px`, top: `${y}px`, padding: `${reach * 1.5}px` });
      topLayer().append(cover);
    }
  }

  function click(event: MouseEvent): void {
    // A click by key, by assistive technology or by `pressAgain` has no place.
    if (event.detail === 0) {
      return;
    }
    const { clientX: x, clientY: y } = event;
    // A button that changed between down and up sends its click to an ancestor, so the place decides.
    if (run && covered && document.elementFromPoint(x, y) === cover) {
      event.preventDefault();
      event.stopImmediatePropagation();
      run.taps += 1;
      pressAgain(run.pressed);
    } else {
      const spot = { x, y, reach: byMouse ? STRAY.mouse : STRAY.finger };
      const control = controlOf(event.target);
      const isRepeat = run !== null && Math.hypot(run.spot.x - x, run.spot.y - y) <= spot.reach;
      const taps = run && isRepeat && !control?.matches('label') ? run.taps + 1 : 1;
      end();
      const before = controlsAround(spot).map((found) => found && targetOf(found));
      run = { spot, pressed: control && targetOf(control), before, taps };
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
    byMouse = event.pointerType === 'mouse';
    prolong();
  }

  cover.className = 'tap-cover';
  // The focus stays where the page has put it.
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  window.addEventListener('pointerdown', down, { capture: true });
  window.addEventListener('click', click, { capture: true });
}
