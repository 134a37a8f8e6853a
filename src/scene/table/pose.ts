import { MathUtils, Quaternion, Vector3 } from 'three';
import { ease } from './script.ts';

export interface Pose {
  readonly position: Vector3;
  readonly rotation: Quaternion;
}

export const UPRIGHT = new Quaternion();
/** Lying across the table, and lying with the top end toward the player. */
export const ACROSS = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), -Math.PI / 2);
export const LENGTHWISE = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2);

export function poseAt(x: number, y: number, z: number, rotation: Quaternion = UPRIGHT): Pose {
  return { position: new Vector3(x, y, z), rotation };
}

export function between(from: Pose, to: Pose, share: number): Pose {
  return {
    position: from.position.clone().lerp(to.position, share),
    rotation: from.rotation.clone().slerp(to.rotation, share),
  };
}

/** As a hand would carry something: up first and down last, so that it clears the block. */
export function carried(from: Pose, to: Pose, progress: number, hop: number): Pose {
  const rising = to.position.y > from.position.y;
  const [low, high, share] = rising ? [from, to, progress] : [to, from, 1 - progress];
  const pose = between(low, high, MathUtils.smoothstep(share, 0.12, 0.95));
  const climb = 1 - (1 - ease(share) * 0.3 - share * 0.7) ** 3;
  pose.position.y = MathUtils.lerp(low.position.y, high.position.y, climb) + hop * Math.sin(Math.PI * share);
  return pose;
}
