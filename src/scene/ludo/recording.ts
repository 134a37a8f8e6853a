import type { RigidBody } from '@dimforge/rapier3d-compat';
import { Quaternion, Vector3 } from 'three';
import { between, type Pose } from '../table/pose.ts';

/** One loose piece's poses, evenly spaced in time. */
export type Recording = readonly Pose[];

export function poseOf(body: RigidBody): Pose {
  return { position: new Vector3().copy(body.translation()), rotation: new Quaternion().copy(body.rotation()) };
}

/** The pose at a share of the recording's length, from 0 to 1. */
export function poseAlong(recording: Recording, share: number): Pose {
  const frame = Math.min(Math.max(share, 0), 1) * (recording.length - 1);
  const from = recording[Math.floor(frame)];
  const to = recording[Math.ceil(frame)];
  if (!from || !to) {
    throw new RangeError('A recording needs a frame.');
  }
  return between(from, to, frame % 1);
}

/** A sudden rise in upward speed of this much a frame is heard at full strength. */
const HARDEST_BOUNCE = 0.08;

/** When the piece strikes what lies under it, as shares of the recording, and how hard. */
export function impactsOf(recording: Recording): { share: number; strength: number }[] {
  const heights = recording.map(({ position }) => position.y);
  return heights
    .map((height, frame) => ({
      share: frame / (heights.length - 1),
      strength: ((heights[frame - 1] ?? Number.NaN) - 2 * height + (heights[frame + 1] ?? Number.NaN)) / HARDEST_BOUNCE,
    }))
    .filter(({ strength }) => strength > 0.08);
}
