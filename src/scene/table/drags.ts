import { Vector2 } from 'three';
import type { CameraRig } from './cameraRig.ts';
import { findGrab, type Grab } from './grabs.ts';
import { type Pointer, Trail } from './pointer.ts';

/** A press becomes a drag after this many pixels. A finger or a pen wobbles more than a mouse. */
const SLOP = { mouse: 5, coarse: 10 } as const;
const DEGREES_PER_PIXEL = 0.36;

/** A press is a click until it moves. One that is `spent` does nothing more until it ends, and is no click. */
type Gesture =
  | { readonly kind: 'click' | 'orbit' | 'spent' }
  | { readonly kind: 'grab'; readonly grab: Grab; readonly element: HTMLElement | null };

function gapBetween(one: PointerEvent, other: PointerEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

export function isCoarse({ pointerType }: PointerEvent): boolean {
  return pointerType !== 'mouse';
}

function isInWindow({ clientX: x, clientY: y }: PointerEvent): boolean {
  return x >= 0 && y >= 0 && x < innerWidth && y < innerHeight;
}

function grabElementOf({ target }: PointerEvent): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>('[data-grab]') : null;
}

/** Decides whether a press is a click, a grab, an orbit or a pinch, and sees it through. */
export class Drags {
  readonly #table: HTMLElement;
  readonly #rig: CameraRig;
  readonly #onChange: () => void;
  /** Each pointer's press, and once it drags, its latest move. */
  readonly #pointers = new Map<number, PointerEvent>();
  #gesture: Gesture = { kind: 'click' };
  #trail = new Trail();
  /** The table's size at the press. */
  #area = '';

  constructor(table: HTMLElement, rig: CameraRig, onChange: () => void) {
    this.#table = table;
    this.#rig = rig;
    this.#onChange = onChange;
  }

  /** Whether the latest press was, or is, anything but a click. */
  get dragged(): boolean {
    return this.#gesture.kind !== 'click';
  }

  get grabbing(): boolean {
    return this.#gesture.kind === 'grab';
  }

  /** A press anywhere in the window. */
  press(event: PointerEvent): void {
    this.cancelGrab();
    // Only another finger joins in, to pinch.
    if (event.isPrimary || event.pointerType !== 'touch') {
      this.end();
    }
    if (event.target instanceof Node && this.#table.contains(event.target)) {
      this.#pointers.set(event.pointerId, event);
      this.#gesture = { kind: this.#pointers.size > 1 ? 'spent' : 'click' };
      this.#area = this.#areaNow();
      this.#trail = new Trail();
      this.#trail.add(this.#placeOf(event), event.timeStamp);
    }
  }

  move(event: PointerEvent): void {
    // A button that was let go unheard, as over a window of the system's, shows only in the next move.
    if (this.#pointers.has(event.pointerId) && event.buttons === 0 && event.pointerType !== 'touch') {
      this.end();
    }
    this.#endIfResized();
    const before = this.#pointers.get(event.pointerId);
    if (!before) {
      this.#hover(event);
      return;
    }
    if (!this.dragged) {
      if (gapBetween(event, before) < SLOP[isCoarse(event) ? 'coarse' : 'mouse']) {
        return;
      }
      this.#gesture = this.#begin(before);
    }
    const other = [...this.#pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    const gesture = this.#gesture;
    this.#pointers.set(event.pointerId, event);
    if (other) {
      this.#rig.zoom(Math.max(1, gapBetween(event, other)) / Math.max(1, gapBetween(before, other)));
    } else if (gesture.kind === 'grab') {
      this.#trail.add(this.#placeOf(event), event.timeStamp);
      gesture.grab.move(this.#pointerOf(event, gesture.element));
    } else if (gesture.kind === 'orbit') {
      const [across, down] = [event.clientX - before.clientX, event.clientY - before.clientY];
      this.#rig.orbit(-across * DEGREES_PER_PIXEL, down * DEGREES_PER_PIXEL);
    } else {
      return;
    }
    this.#rig.held = true;
    this.#table.classList.add('dragged');
    this.#onChange();
  }

  /** The pointer is up, or the browser has taken it away. */
  release(event: PointerEvent): void {
    this.#endIfResized();
    if (!this.#pointers.delete(event.pointerId)) {
      return;
    }
    const gesture = this.#gesture;
    if (gesture.kind === 'grab' && event.type === 'pointerup' && isInWindow(event)) {
      this.#gesture = { kind: 'spent' };
      gesture.grab.release(this.#pointerOf(event, gesture.element));
    }
    if (this.#pointers.size === 0) {
      this.end();
    }
  }

  cancelGrab(): void {
    const gesture = this.#gesture;
    if (gesture.kind === 'grab') {
      this.#gesture = { kind: 'spent' };
      gesture.grab.cancel();
      this.#onChange();
    }
  }

  /** Breaks off whatever is going on. A press that is still down is then no click either. */
  end(): void {
    this.cancelGrab();
    if (this.#pointers.size > 0) {
      this.#gesture = { kind: 'spent' };
    }
    this.#pointers.clear();
    this.#table.classList.remove('dragged');
    if (this.#rig.held) {
      this.#rig.letGo();
      this.#onChange();
    }
  }

  /** A pointer can be heard in the new size a frame before the window reports it. */
  #endIfResized(): void {
    if (this.#pointers.size > 0 && this.#area !== this.#areaNow()) {
      this.end();
    }
  }

  #areaNow(): string {
    return `${this.#table.clientWidth} ${this.#table.clientHeight}`;
  }

  #begin(press: PointerEvent): Gesture {
    const element = grabElementOf(press);
    const start = press.button === 0 ? findGrab(this.#pointerOf(press, element)) : null;
    const grab = start?.();
    if (grab) {
      return { kind: 'grab', grab, element };
    }
    // A loose thing never turns the view, even when it may not be picked up.
    return { kind: start || element ? 'spent' : 'orbit' };
  }

  /** The cursor is a hand only over what can be picked up. */
  #hover(event: PointerEvent): void {
    if (event.target instanceof Node && this.#table.contains(event.target)) {
      this.#table.classList.toggle('grabbable', findGrab(this.#pointerOf(event, grabElementOf(event))) !== null);
    }
  }

  #placeOf({ clientX, clientY }: PointerEvent): Vector2 {
    const { left, top } = this.#table.getBoundingClientRect();
    return new Vector2(clientX - left, clientY - top);
  }

  #pointerOf(event: PointerEvent, element: HTMLElement | null): Pointer {
    const at = this.#placeOf(event);
    return {
      at,
      speed: this.#trail.speed(event.timeStamp),
      ray: this.#rig.rayThrough(at.x, at.y),
      rayBeside: (across, down) => this.#rig.rayThrough(at.x + across, at.y + down),
      element,
      coarse: isCoarse(event),
    };
  }
}
