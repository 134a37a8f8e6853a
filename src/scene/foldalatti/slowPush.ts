import { MathUtils } from 'three';
import { BORE_DEPTH } from '../../rules/foldalatti/bores.ts';
import type { SeenPeg } from '../../rules/foldalatti/view.ts';
import { ACROSS, between, type Pose, poseAt } from '../table/pose.ts';
import { floorAt, PEG, TRAY } from './dimensions.ts';
import type { DrawnPeg } from './drawnPeg.ts';
import type { SlowPush } from './posture.ts';

/** The shares of a slow push at which the new peg touches the column, the oldest is out, and it has landed. */
export const SLOW_PUSH = { touches: 0.15, out: 0.7, landed: 0.85 } as const;
/** Where the new peg starts, above the mouth. */
export const SLOW_PUSH_HOVER = 0.1;

function shareOf(share: number, from: number, to: number): number {
  return MathUtils.clamp(MathUtils.inverseLerp(from, to, share), 0, 1);
}

function dropping(from: Pose, landing: Pose | null, share: number): Pose {
  const lyingAt = (z: number): Pose => poseAt(from.position.x, floorAt(z) + PEG.radius, z, ACROSS);
  if (share < SLOW_PUSH.landed) {
    return between(from, lyingAt(from.position.z), shareOf(share, SLOW_PUSH.out, SLOW_PUSH.landed) ** 2);
  }
  const end = landing ?? lyingAt((TRAY.back + TRAY.front) / 2);
  return between(lyingAt(from.position.z), end, shareOf(share, SLOW_PUSH.landed, 1));
}

/** The pegs of a slow push, the new one first. `bore` is as the push left it; `at` gives a pose by depth. */
export function slowColumn(
  { push, share }: SlowPush,
  bore: readonly SeenPeg[],
  at: (depth: number) => Pose,
  landing: Pose | null,
): DrawnPeg[] {
  const hover = SLOW_PUSH_HOVER * (1 - shareOf(share, 0, SLOW_PUSH.touches));
  const slide = shareOf(share, SLOW_PUSH.touches, push.fallen ? SLOW_PUSH.out : 1) - 1;
  return [...bore, ...(push.fallen ? [push.fallen.colour] : [])].map((colour, index) => {
    const pose = at((index + 0.5 + slide) * PEG.length - (index === 0 ? hover : 0));
    return { colour, pose: index === BORE_DEPTH && share > SLOW_PUSH.out ? dropping(pose, landing, share) : pose };
  });
}
