import type { Pose } from '../../../lessons/lesson.ts';
import { layoutFor, UPRIGHT_SCREEN } from '../../../scene/foldalatti/layout.ts';
import { moveCamera, rig } from '../../../scene/table/cameraControl.ts';
import { freeSize } from '../../../scene/table/framing.ts';
import { useTable } from '../../../scene/table/tableState.ts';

/** In degrees from home, and further off, so that the tray and the captives stay in view. */
const LOWER = { azimuth: 5, elevation: -19, zoom: 0.84 };

/** A wide screen sees inside from home already. On an upright one that is too steep. */
export function takePose(pose: Pose): void {
  const { width, height } = freeSize({ width: innerWidth, height: innerHeight }, useTable.getState().insets);
  moveCamera(pose === 'inside' ? 'home' : pose);
  if (pose === 'inside' && layoutFor(width / height) === UPRIGHT_SCREEN) {
    rig.orbit(LOWER.azimuth, LOWER.elevation);
    rig.zoom(LOWER.zoom);
  }
}
