import type { CameraRig } from './cameraRig.ts';

/** A press becomes a drag after this many pixels. A finger wobbles more than a mouse. */
const SLOP = { mouse: 5, touch: 10 } as const;
const DEGREES_PER_PIXEL = 0.36;
const KEY_DEGREES = 12;
const KEY_ZOOM = 1.18;
const LINE_PIXELS = 30;

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': KEY_ZOOM, '=': KEY_ZOOM, '-': 1 / KEY_ZOOM };

function gapBetween(one: PointerEvent, other: PointerEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/** Pointers are followed on the window and never captured, so that a plain click still reaches its button. */
function listenToPointers(table: HTMLElement, rig: CameraRig, onChange: () => void, signal: AbortSignal): void {
  const pointers = new Map<number, PointerEvent>();
  let dragged = false;

  const press = (event: PointerEvent): void => {
    if (event.isPrimary) {
      pointers.clear();
    }
    pointers.set(event.pointerId, event);
    dragged = pointers.size > 1;
  };

  const move = (event: PointerEvent): void => {
    const before = pointers.get(event.pointerId);
    if (!before || (!dragged && gapBetween(event, before) < SLOP[event.pointerType === 'mouse' ? 'mouse' : 'touch'])) {
      return;
    }
    const other = [...pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    pointers.set(event.pointerId, event);
    dragged = true;
    rig.held = true;
    table.classList.add('dragged');
    if (other) {
      rig.zoom(Math.max(1, gapBetween(event, other)) / Math.max(1, gapBetween(before, other)));
    } else {
      rig.orbit(
        (before.clientX - event.clientX) * DEGREES_PER_PIXEL,
        (event.clientY - before.clientY) * DEGREES_PER_PIXEL,
      );
    }
    onChange();
  };

  const letGo = (): void => {
    pointers.clear();
    table.classList.remove('dragged');
    if (rig.held) {
      rig.letGo();
      onChange();
    }
  };

  const release = (event: PointerEvent): void => {
    if (pointers.delete(event.pointerId) && pointers.size === 0) {
      letGo();
    }
  };

  const swallowClick = (event: MouseEvent): void => {
    // A click by key or by assistive technology has no `detail`, and is never the end of a drag.
    if (dragged && event.detail > 0) {
      event.stopPropagation();
      event.preventDefault();
    }
  };

  table.addEventListener('pointerdown', press, { signal });
  table.addEventListener('click', swallowClick, { signal, capture: true });
  table.addEventListener('contextmenu', letGo, { signal });
  window.addEventListener('pointermove', move, { signal });
  window.addEventListener('pointerup', release, { signal });
  window.addEventListener('pointercancel', release, { signal });
  window.addEventListener('blur', letGo, { signal });
}

/** Orbit and zoom by mouse, touch and keys. Returns how to stop listening. */
export function listenToGestures(table: HTMLElement, rig: CameraRig, onChange: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  const wheel = (event: WheelEvent): void => {
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
    event.preventDefault();
    // A pinch on a trackpad arrives as a small wheel turn with Ctrl.
    rig.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0012)));
    onChange();
  };

  const key = (event: KeyboardEvent): void => {
    const { target } = event;
    const isOurs = target === document.body || (target instanceof Node && table.contains(target));
    if (!isOurs || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const arrow = target === table || event.shiftKey ? ARROWS[event.key] : undefined;
    const zoom = ZOOM_KEYS[event.key];
    if (arrow) {
      rig.orbit(arrow[0] * KEY_DEGREES, arrow[1] * KEY_DEGREES);
      rig.letGo();
    } else if (zoom) {
      rig.zoom(zoom);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    onChange();
  };

  listenToPointers(table, rig, onChange, signal);
  table.addEventListener('wheel', wheel, { signal, passive: false });
  window.addEventListener('keydown', key, { signal, capture: true });
  return () => listening.abort();
}
