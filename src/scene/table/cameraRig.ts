import { MathUtils, type PerspectiveCamera, Ray, Spherical, Vector3 } from 'three';
import { type Bearing, type Framing, fitLens, setLens, type TablePlace } from './framing.ts';
import { freeCentre, type Insets, type Size } from './freeArea.ts';
import type { SteeredControls } from './steeredControls.ts';

export type CameraPose = 'home' | 'below';

/** A point to look at. What is left out stays as it is. */
export interface CloseUp extends Partial<Bearing> {
  readonly point: Vector3;
  readonly zoom?: number;
}

const HIGHEST = 89;
const ZOOM = { least: 0.65, most: 2.2 } as const;
/** About how many seconds the camera lags behind its goal: it sticks to a hand, and glides otherwise. */
const LAG = { held: 0.035, free: 0.12, closeUp: 0.35 } as const;
/** A drag must go this many degrees past the limit to count as a try. */
const OVERSHOOT = 4;

/** The lens, and how far a close-up has brought its point to the middle. */
const AXES = ['focal', 'x', 'y', 'centring'] as const;
type Fit = Record<(typeof AXES)[number], number>;
/** Differences that nobody can see. */
const CLOSE_ENOUGH: Fit = { focal: 2, x: 0.5, y: 0.5, centring: 0.003 };

const polarOf = (elevation: number): number => MathUtils.degToRad(90 - elevation);
const elevationOf = (polar: number): number => 90 - MathUtils.radToDeg(polar);

/** Steers the camera's controls within a game's framing, and fits the lens to the free part of the screen. */
export class CameraRig {
  /** A hand is on the table: it turns the view, or holds something. */
  held = false;
  /** The view has been turned or zoomed since it was last sent home. */
  moved = false;
  /** Hears that the camera sets off for another view. */
  onSteered: (() => void) | null = null;
  #controls: SteeredControls | null = null;
  #framing: Framing | null = null;
  #closeUp = false;
  /** Null makes the next frame a cut. */
  #fit: Fit | null = null;
  #size: Size | null = null;
  #overshoot = 0;

  get isFramed(): boolean {
    return this.#framing !== null && this.#controls !== null;
  }

  get table(): TablePlace {
    return this.#framing?.table ?? { z: 0, scale: 1 };
  }

  /** Where the camera is heading. */
  get bearing(): Bearing {
    const { theta, phi } = this.#controls?.getSpherical(new Spherical(), true) ?? new Spherical();
    return { azimuth: MathUtils.radToDeg(theta), elevation: elevationOf(phi) };
  }

  /** The side that it is nearest to, from 0 to 3. */
  get quarter(): number {
    return MathUtils.euclideanModulo(Math.round(this.bearing.azimuth / 90), 4);
  }

  attach(controls: SteeredControls | null): void {
    const framing = this.#framing;
    this.#controls = controls && Object.assign(controls, { minZoom: ZOOM.least, maxZoom: ZOOM.most });
    this.frame(null);
    this.frame(framing);
  }

  /** The view is kept, unless its home has changed. */
  frame(framing: Framing | null): void {
    const before = this.#framing?.home;
    const controls = this.#controls;
    this.#framing = framing;
    this.onSteered?.();
    if (!framing || !controls) {
      this.#fit = null;
      return;
    }
    const tooLow = Math.min(this.bearing.elevation, elevationOf(controls.polarAngle)) < framing.lowest - 0.01;
    controls.minPolarAngle = polarOf(HIGHEST);
    controls.maxPolarAngle = polarOf(framing.lowest);
    void controls.dollyTo(framing.distance, true);
    if (tooLow) {
      // No glide: it would show what the new limit is there to hide.
      this.#fit = null;
    }
    if (tooLow || before?.azimuth !== framing.home.azimuth || before.elevation !== framing.home.elevation) {
      this.moveTo('home');
    } else if (!this.#closeUp) {
      void controls.moveTo(...framing.pivot.toArray(), true);
    }
  }

  moveTo(pose: CameraPose | Bearing): void {
    if (this.#framing) {
      this.moved = pose !== 'home';
      const poses = { home: this.#framing.home, below: { azimuth: 0, elevation: -55 } };
      this.#head({ point: this.#framing.pivot, zoom: 1, ...(typeof pose === 'string' ? poses[pose] : pose) }, false);
    }
  }

  /** Gives a way back to the view as it has been turned and zoomed, or null if it is at home. */
  remember(): (() => void) | null {
    const view = { ...this.bearing, zoom: this.#controls?.camera.zoom };
    const comeBack = (): void => {
      if (this.#framing) {
        this.moved = true;
        this.#head({ point: this.#framing.pivot, ...view }, false);
      }
    };
    return this.moved ? comeBack : null;
  }

  glideTo(closeUp: CloseUp): void {
    // Circling a lower point would take the camera under a limit that hides something.
    const hides = this.#framing !== null && this.#framing.lowest > 0;
    const point = closeUp.point.clone();
    point.y = Math.max(point.y, hides && this.#framing ? this.#framing.pivot.y : point.y);
    this.#head({ ...closeUp, point }, true);
  }

  orbit(azimuth: number, elevation: number): void {
    if (!this.#framing || !this.#controls) {
      return;
    }
    const { lowest, onTooLow } = this.#framing;
    const before = this.#overshoot;
    this.#overshoot = elevation > 0 ? 0 : before + Math.max(0, lowest - this.bearing.elevation - elevation);
    if (before < OVERSHOOT && this.#overshoot >= OVERSHOOT) {
      onTooLow?.();
    }
    this.moved = true;
    this.onSteered?.();
    void this.#controls.rotate(MathUtils.degToRad(azimuth), -MathUtils.degToRad(elevation), true);
  }

  zoom(factor: number): void {
    this.moved = true;
    this.onSteered?.();
    this.#controls?.zoomBy(factor);
  }

  letGo(): void {
    this.held = false;
    this.#overshoot = 0;
  }

  /** From the camera through a place on the table's element, in CSS pixels. */
  rayThrough(x: number, y: number): Ray {
    const camera = this.#controls?.camera;
    if (!camera || !this.#size) {
      return new Ray();
    }
    const point = new Vector3((2 * x) / this.#size.width - 1, 1 - (2 * y) / this.#size.height, 0.5).unproject(camera);
    return new Ray(camera.position.clone(), point.sub(camera.position).normalize());
  }

  /** Fits the lens to where the controls have put the camera, and says whether either has further to go. */
  advance(camera: PerspectiveCamera, size: Size, insets: Insets, seconds: number): boolean {
    const controls = this.#controls;
    if (!this.#framing || !controls || size.width === 0 || size.height === 0) {
      return false;
    }
    const goal: Fit = { ...fitLens(this.#framing, size, insets), centring: Number(this.#closeUp) };
    const resized = size.width !== this.#size?.width || size.height !== this.#size.height;
    const fit = this.#fit && !resized && Number.isFinite(seconds) ? this.#fit : goal;
    controls.smoothTime = this.held ? LAG.held : LAG[this.#closeUp ? 'closeUp' : 'free'];
    for (const axis of AXES) {
      fit[axis] = MathUtils.damp(fit[axis], goal[axis], 1.3 / controls.smoothTime, seconds);
    }
    const fitted = AXES.every((axis) => Math.abs(fit[axis] - goal[axis]) < CLOSE_ENOUGH[axis]);
    const arriving = fit === goal || controls.almostThere;
    const moved = !arriving || controls.jumpToEnd();
    this.#fit = fitted ? goal : fit;
    this.#size = size;

    // Zooming in, or going under, brings the pivot to the middle.
    const { focal, x, y, centring } = this.#fit;
    const under = MathUtils.smoothstep(-elevationOf(controls.polarAngle), -10, 30);
    const share = Math.max(centring, MathUtils.smoothstep(camera.zoom, 1, 1.7), under);
    const centre = freeCentre(size, insets);
    const lens = { focal, x: MathUtils.lerp(x, centre.x, share), y: MathUtils.lerp(y, centre.y, share) };
    setLens(camera, controls.distance, lens, size);
    return moved || !fitted;
  }

  #head({ point, zoom, ...wished }: CloseUp, closeUp: boolean): void {
    const controls = this.#controls;
    if (!controls) {
      return;
    }
    const { azimuth, elevation } = { ...this.bearing, ...wished };
    this.#closeUp = closeUp;
    void controls.rotateTo(MathUtils.degToRad(azimuth), polarOf(elevation), true);
    void controls.moveTo(...point.toArray(), true);
    controls.takeShortestWay();
    if (zoom !== undefined) {
      void controls.zoomTo(zoom, true);
    }
    if (!controls.almostThere) {
      this.onSteered?.();
    }
  }
}
