import { keyName } from '../../device/keyName.ts';
import type { CameraRig } from './cameraRig.ts';
import { Drags, isCoarse } from './drags.ts';
import { wheelZoom } from './wheelZoom.ts';

const KEY_DEGREES = 12;
const KEY_ZOOM = 1.18;

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
};
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': KEY_ZOOM, '=': KEY_ZOOM, '-': 1 / KEY_ZOOM };

/** Turns the view for an arrow, and zooms for plus or minus. Says whether the key was one of those. */
export function steer(rig: CameraRig, key: string): boolean {
  const [arrow, zoom] = [ARROWS[key], ZOOM_KEYS[key]];
  if (arrow) {
    rig.orbit(arrow[0] * KEY_DEGREES, arrow[1] * KEY_DEGREES);
    rig.letGo();
  } else if (zoom) {
    rig.zoom(zoom);
  }
  return Boolean(arrow ?? zoom);
}

/** Pointers are followed on the window and never captured, so that a plain click still reaches its button. */
function listenToPointers(table: HTMLElement, drags: Drags, signal: AbortSignal): void {
  const swallowClick = (event: MouseEvent): void => {
    // A click by key or by assistive technology has no `detail`, and is never the end of a drag.
    if (drags.dragged && event.detail > 0) {
      event.stopImmediatePropagation();
      event.preventDefault();
    }
  };

  // Not every browser says which pointer a menu comes from.
  let mayBeLongPress = false;

  const press = (event: PointerEvent): void => {
    mayBeLongPress = isCoarse(event) && event.button === 0;
    drags.press(event);
  };

  const menu = (event: MouseEvent): void => {
    // A finger or a pen that rests on a piece before it drags is not asking for the browser's menu.
    if (mayBeLongPress) {
      event.preventDefault();
    } else {
      drags.end();
    }
  };

  const endUnderDialog = ({ target }: Event): void => {
    if (target instanceof Element && target.closest('dialog')) {
      drags.end();
    }
  };

  table.addEventListener('click', swallowClick, { signal, capture: true });
  table.addEventListener('contextmenu', menu, { signal });
  window.addEventListener('pointerdown', press, { signal, capture: true });
  window.addEventListener('pointermove', (event) => drags.move(event), { signal });
  window.addEventListener('pointerup', (event) => drags.release(event), { signal });
  window.addEventListener('pointercancel', (event) => drags.release(event), { signal });
  for (const type of ['blur', 'resize', 'orientationchange']) {
    window.addEventListener(type, () => drags.end(), { signal });
  }
  window.addEventListener('focusin', endUnderDialog, { signal });
  document.addEventListener('visibilitychange', () => drags.end(), { signal });
  signal.addEventListener('abort', () => drags.end());
}

/** All input to the table: grabs, orbit and zoom, by mouse, touch, pen and keys. Returns how to stop listening. */
export function listenToGestures(table: HTMLElement, rig: CameraRig, onChange: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const drags = new Drags(table, rig, onChange);

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    rig.zoom(wheelZoom(event));
    onChange();
  };

  const key = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && drags.grabbing) {
      drags.cancelGrab();
      event.stopPropagation();
      return;
    }
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (event.target === table && isPlain && steer(rig, keyName(event))) {
      event.preventDefault();
      event.stopPropagation();
      onChange();
    }
  };

  // Another hole or square would come under the hand.
  rig.onSteered = () => drags.cancelGrab();
  listenToPointers(table, drags, signal);
  table.addEventListener('wheel', wheel, { signal, passive: false });
  window.addEventListener('keydown', key, { signal, capture: true });
  return () => listening.abort();
}
