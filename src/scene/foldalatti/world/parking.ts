import type { RigidBody } from '@dimforge/rapier3d-compat';

const STILL = { x: 0, y: 0, z: 0 } as const;
const SKY = { lowest: 20, gap: 2 } as const;

/**
 * Puts a body that is not in use to sleep, in a place of its own high over the table. Switching it off would be
 * plainer, but Rapier loses the contacts of a body that is switched off and on again.
 */
export function park(body: RigidBody, place: number): void {
  body.setTranslation({ x: 0, y: SKY.lowest + place * SKY.gap, z: 0 }, false);
  body.setLinvel(STILL, false);
  body.setAngvel(STILL, false);
  body.setGravityScale(0, false);
  body.sleep();
}
