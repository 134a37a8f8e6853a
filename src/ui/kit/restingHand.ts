/**
 * One guard for the whole page, to be set before any other listener: a touch that is down at any time while a pen is,
 * belongs to the hand that holds the pen. Nothing hears more of it.
 */
export function ignoreRestingHand(): void {
  /** The touches that are down, and whether each rests. */
  const touches = new Map<number, boolean>();
  let isPenDown = false;
  /** Not every browser says which pointer a click or a menu comes from. It is the latest that went down or up. */
  let latestRests = false;

  function pointer(event: PointerEvent): void {
    const { type, pointerType, pointerId } = event;
    if (pointerType === 'pen') {
      isPenDown = event.buttons > 0;
    } else if (pointerType === 'touch' && type === 'pointerdown') {
      touches.set(pointerId, false);
    }
    for (const id of isPenDown ? touches.keys() : []) {
      touches.set(id, true);
    }
    const rests = pointerType === 'touch' && (touches.get(pointerId) ?? isPenDown);
    if (type === 'pointerdown' || type === 'pointerup') {
      latestRests = rests;
    }
    if (type === 'pointerup' || type === 'pointercancel') {
      touches.delete(pointerId);
    }
    if (rests) {
      event.stopImmediatePropagation();
    }
  }

  function press(event: MouseEvent): void {
    // A click by key or by assistive technology has no `detail`. A menu may come long after its touch went down.
    const rests =
      event.type === 'contextmenu'
        ? [latestRests, ...touches.values()].includes(true)
        : latestRests && event.detail > 0;
    if (rests) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  for (const type of ['pointerover', 'pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, pointer, { capture: true });
  }
  for (const type of ['mousedown', 'click', 'contextmenu'] as const) {
    window.addEventListener(type, press, { capture: true });
  }
  // Pointers may be lifted unheard meanwhile, and fingers must work afterwards.
  window.addEventListener('blur', () => {
    isPenDown = false;
    touches.clear();
  });
}
