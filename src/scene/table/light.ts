import { Vector3 } from 'three';

/** Toward the main light: a high window, in front and to the left. Both tiers and the painted shadows follow it. */
export const TO_LIGHT = new Vector3(-0.58, 0.74, 0.36).normalize();

/** Where the shadow of a point falls, on a level surface this far below it. */
export function shadowOffset(height: number): readonly [x: number, z: number] {
  return [(-TO_LIGHT.x / TO_LIGHT.y) * height, (-TO_LIGHT.z / TO_LIGHT.y) * height];
}
