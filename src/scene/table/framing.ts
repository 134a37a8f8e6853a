import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import { freeCentre, type Insets, type Size, scaleToFit } from './freeArea.ts';

/** Where the camera stands, in degrees: round to the right from the front, and up from level. */
export interface Bearing {
  readonly azimuth: number;
  readonly elevation: number;
}

/** The table under a set: how far in front of the set its middle lies, and how much larger it is than `RADIUS` says. */
export interface TablePlace {
  readonly z: number;
  readonly scale: number;
}

/** How a game wants to be looked at. */
export interface Framing {
  /** The camera circles this point, which never leaves the screen. */
  readonly pivot: Vector3;
  /** From the pivot. It sets the perspective; the lens does the fitting. */
  readonly distance: number;
  readonly home: Bearing;
  readonly table: TablePlace;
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

const UP = new Vector3(0, 1, 0);

function directionOf({ azimuth, elevation }: Bearing): Vector3 {
  return new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - elevation), MathUtils.degToRad(azimuth));
}

/** The box round a framing's points, seen from home through a lens of focal length 1: its size, and its middle. */
export function boundsOf({ pivot, distance, home, points }: Omit<Framing, 'lowest'>): Size & Omit<Lens, 'focal'> {
  const back = directionOf(home);
  const right = UP.clone().cross(back).normalize();
  const rangeAlong = (axis: Vector3): [span: number, middle: number] => {
    const slopes = points.map((point) => {
      const offset = point.clone().sub(pivot);
      return offset.dot(axis) / (distance - offset.dot(back));
    });
    const [least, most] = [Math.min(...slopes), Math.max(...slopes)];
    return [most - least, (most + least) / 2];
  };
  const [width, x] = rangeAlong(right);
  const [height, y] = rangeAlong(right.clone().cross(back));
  return { x, y, width, height };
}

/** The lens that fits a framing's points into the free part of the screen, seen from home. */
export function fitLens(framing: Framing, size: Size, insets: Insets): Lens {
  const bounds = boundsOf(framing);
  const centre = freeCentre(size, insets);
  const focal = Math.max(1, scaleToFit(bounds, size, insets));
  return { focal, x: centre.x - bounds.x * focal, y: centre.y - bounds.y * focal };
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
