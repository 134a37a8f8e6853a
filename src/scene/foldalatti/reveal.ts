import { Box3, MathUtils, PerspectiveCamera, Ray, Vector3 } from 'three';
import { aimCamera, type Bearing, type Framing, fitLens } from '../table/framing.ts';
import type { Insets, Size } from '../table/freeArea.ts';
import { project } from '../table/projection.ts';
import { BLOCK, BLOCK_TOP, PEG, TRAY } from './dimensions.ts';

const STEPS = 8;

/** Whether the front of the tray, where a fallen peg ends up, is on the free part of the screen and behind nothing. */
export function showsTray(camera: PerspectiveCamera, size: Size, insets: Insets): boolean {
  const half = BLOCK.width / 2;
  const set = new Box3(new Vector3(-half, 0, -half), new Vector3(half, BLOCK_TOP, half));
  return [-1, 1].every((side) => {
    const point = new Vector3(side * BLOCK.pitch, TRAY.floor + PEG.radius, TRAY.front - PEG.radius * 2);
    const { x, y } = project(point, camera, size);
    const onScreen =
      x > insets.left && x < size.width - insets.right && y > insets.top && y < size.height - insets.bottom;
    return onScreen && !new Ray(point, camera.position.clone().sub(point).normalize()).intersectsBox(set);
  });
}

/** The first bearing on the way home from which the tray is seen, without zoom. */
export function bearingToTray(from: Bearing, framing: Framing, size: Size, insets: Insets): Bearing {
  const { home } = framing;
  const [camera, lens] = [new PerspectiveCamera(), fitLens(framing, size, insets)];
  const turn = MathUtils.euclideanModulo(home.azimuth - from.azimuth + 180, 360) - 180;
  const way = Array.from({ length: STEPS }, (_, step) => ({
    azimuth: from.azimuth + (turn * step) / STEPS,
    elevation: MathUtils.lerp(from.elevation, home.elevation, step / STEPS),
  }));
  const seeing = way.find((bearing) => {
    aimCamera(camera, framing, bearing, lens, size);
    return showsTray(camera, size, insets);
  });
  return seeing ?? home;
}
