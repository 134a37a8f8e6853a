import { MathUtils, type PerspectiveCamera } from 'three';
import { aimCamera, type Framing, fitLens, freeCentre, type Size } from './framing.ts';
import type { Insets } from './tableState.ts';

export type CameraPose = 'home' | 'below';

const HIGHEST = 89;
const ZOOM = { least: 0.65, most: 2.2 } as const;
/** How fast the camera closes on its goal, per second: it sticks to a hand, and glides otherwise. */
const PULL = { held: 30, free: 11 } as const;
/** A drag must go this many degrees past the limit to count as a try. */
const OVERSHOOT = 4;

const AXES = ['azimuth', 'elevation', 'zoom', 'focal', 'x', 'y'] as const;
type Shot = Record<(typeof AXES)[number], number>;
/** Differences that nobody can see. */
const CLOSE_ENOUGH: Shot = { azimuth: 0.1, elevation: 0.1, zoom: 0.002, focal: 2, x: 0.5, y: 0.5 };

/** Where the camera is and where it is heading. It only circles and zooms, so the set cannot be lost. */
export class CameraRig {
  /** A hand is on it. */
  held = false;
  #framing: Framing | null = null;
  #goal = { azimuth: 0, elevation: 0, zoom: 1 };
  #shot: Shot | null = null;
  #size: Size | null = null;
  #overshoot = 0;

  get isFramed(): boolean {
    return this.#framing !== null;
  }

  /** The view is kept, unless its home has changed. */
  frame(framing: Framing | null): void {
    const before = this.#framing?.home;
    this.#framing = framing;
    if (!framing) {
      this.#shot = null;
    } else if (before?.azimuth !== framing.home.azimuth || before.elevation !== framing.home.elevation) {
      this.moveTo('home');
    } else if (Math.min(this.#goal.elevation, this.#shot?.elevation ?? HIGHEST) < framing.lowest) {
      // No glide: it would show what the new limit is there to hide.
      this.moveTo('home');
      this.#shot = null;
    }
  }

  moveTo(pose: CameraPose): void {
    if (!this.#framing) {
      return;
    }
    const { home } = this.#framing;
    const poses = {
      home,
      below: { azimuth: 0, elevation: -55 },
    };
    const { azimuth, elevation } = poses[pose];
    const wholeTurns = Math.round(((this.#shot?.azimuth ?? azimuth) - azimuth) / 360);
    if (this.#shot) {
      this.#shot.azimuth -= wholeTurns * 360;
    }
    this.#goal = { azimuth, elevation: Math.max(elevation, this.#framing.lowest), zoom: 1 };
  }

  orbit(azimuth: number, elevation: number): void {
    if (!this.#framing) {
      return;
    }
    const { lowest, onTooLow } = this.#framing;
    const wanted = this.#goal.elevation + elevation;
    const before = this.#overshoot;
    this.#overshoot = elevation > 0 ? 0 : before + Math.max(0, lowest - wanted);
    if (before < OVERSHOOT && this.#overshoot >= OVERSHOOT) {
      onTooLow?.();
    }
    this.#goal.azimuth += azimuth;
    this.#goal.elevation = MathUtils.clamp(wanted, lowest, HIGHEST);
  }

  zoom(factor: number): void {
    this.#goal.zoom = MathUtils.clamp(this.#goal.zoom * factor, ZOOM.least, ZOOM.most);
  }

  letGo(): void {
    this.held = false;
    this.#overshoot = 0;
  }

  /** Moves the camera on, and says whether it has further to go. */
  advance(camera: PerspectiveCamera, size: Size, insets: Insets, seconds: number): boolean {
    if (!this.#framing || size.width === 0 || size.height === 0) {
      return false;
    }
    const goal: Shot = { ...this.#goal, ...fitLens(this.#framing, size, insets) };
    const resized = size.width !== this.#size?.width || size.height !== this.#size.height;
    const shot = this.#shot && !resized ? this.#shot : goal;
    for (const axis of AXES) {
      shot[axis] = MathUtils.damp(shot[axis], goal[axis], this.held ? PULL.held : PULL.free, seconds);
    }
    const arrived = AXES.every((axis) => Math.abs(shot[axis] - goal[axis]) < CLOSE_ENOUGH[axis]);
    this.#shot = arrived ? goal : shot;
    this.#size = size;

    // Zooming in, or going under, brings the pivot to the middle.
    const { zoom, elevation, focal, x, y } = this.#shot;
    const centring = Math.max(MathUtils.smoothstep(zoom, 1, 1.7), MathUtils.smoothstep(-elevation, -10, 30));
    const centre = freeCentre(size, insets);
    const lens = {
      focal: focal * zoom,
      x: MathUtils.lerp(x, centre.x, centring),
      y: MathUtils.lerp(y, centre.y, centring),
    };
    aimCamera(camera, this.#framing, this.#shot, lens, size);
    return !arrived;
  }
}
