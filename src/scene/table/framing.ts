import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import type { Insets } from './tableState.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where the camera stands, in degrees: round to the right from the front, and up from level. */
export interface Bearing {
  readonly azimuth: number;
  readonly elevation: number;
}

/** How a game wants to be looked at. */
export interface Framing {
  /** The camera circles this point, which never leaves the screen. */
  readonly pivot: Vector3;
  /** From the pivot. It sets the perspective; the lens does the fitting. */
  readonly distance: number;
  readonly home: Bearing;
  /** The home view is the closest that shows all of these. */
  readonly points: readonly Vector3[];
  /** The lowest elevation, and who is told when someone tries to go lower. */
  readonly lowest: number;
  readonly onTooLow?: (() => void) | null;
}

/** The focal length, and where the pivot lies on screen, all in CSS pixels. */
export interface Lens {
  readonly focal: number;
  readonly x: number;
  readonly y: number;
}

const MARGIN = 6;
const UP = new Vector3(0, 1, 0);

/** The size that the page leaves free. However much it covers, the set keeps a part of the screen. */
export function freeSize({ width, height }: Size, { top, right, bottom, left }: Insets): Size {
  return {
    width: Math.max(width - left - right, width * 0.4),
    height: Math.max(height - top - bottom, height * 0.28),
  };
}

export function freeCentre({ width, height }: Size, { top, right, bottom, left }: Insets): Omit<Lens, 'focal'> {
  return { x: (width + left - right) / 2, y: (height + top - bottom) / 2 };
}

function directionOf({ azimuth, elevation }: Bearing): Vector3 {
  return new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - elevation), MathUtils.degToRad(azimuth));
}

/** The lens that fits a framing's points into the free part of the screen, seen from home. */
export function fitLens({ pivot, distance, home, points }: Framing, size: Size, insets: Insets): Lens {
  const back = directionOf(home);
  const right = UP.clone().cross(back).normalize();
  const down = right.clone().cross(back);
  const rangeAlong = (axis: Vector3): { span: number; middle: number } => {
    const slopes = points.map((point) => {
      const offset = point.clone().sub(pivot);
      return offset.dot(axis) / (distance - offset.dot(back));
    });
    const [least, most] = [Math.min(...slopes), Math.max(...slopes)];
    return { span: most - least, middle: (most + least) / 2 };
  };
  const [across, along] = [rangeAlong(right), rangeAlong(down)];
  const free = freeSize(size, insets);
  const centre = freeCentre(size, insets);
  const focal = Math.max(1, Math.min((free.width - 2 * MARGIN) / across.span, (free.height - 2 * MARGIN) / along.span));
  return { focal, x: centre.x - across.middle * focal, y: centre.y - along.middle * focal };
}

export function setLens(camera: PerspectiveCamera, distance: number, lens: Lens, { width, height }: Size): void {
  camera.near = distance / 10;
  camera.far = distance * 12;
  camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / lens.focal));
  camera.setViewOffset(width, height, width / 2 - lens.x, height / 2 - lens.y, width, height);
  camera.updateMatrixWorld();
}

/** Stands a camera at a bearing, to work out what would be seen from there. */
export function aimCamera(camera: PerspectiveCamera, framing: Framing, bearing: Bearing, lens: Lens, size: Size): void {
  camera.position.copy(framing.pivot).addScaledVector(directionOf(bearing), framing.distance);
  camera.lookAt(framing.pivot);
  setLens(camera, framing.distance, lens, size);
}
