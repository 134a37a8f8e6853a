import type { RigidBody } from '@dimforge/rapier3d-compat';

const STILL = { x: 0, y: 0, z: 0 } as const;
/** Rapier's `RigidBodyType`, which cannot be imported without the engine. */
const TYPES = { dynamic: 0, fixed: 1 } as const;
const SKY = { lowest: 20, gap: 2 } as const;

/**
 * Puts a body that is not in use to sleep, in a place of its own high over the table. Switching it off would be
 * plainer, but Rapier loses the contacts of a body that is switched off and on again.
 */
export function park(body: RigidBody, place: number): void {
  body.setTranslation({ x: 0, y: SKY.lowest + place * SKY.gap, z: 0 }, false);
  body.setLinvel(STILL, false);
  body.setAngvel(STILL, false);

  body.sleep();
}

/** Only a fixed body stays out of the solver: a sleeping one is woken by every contact that begins or ends. */
export function setFixed(body: RigidBody, fixed: boolean): void {
  body.setBodyType(fixed ? TYPES.fixed : TYPES.dynamic, false);
}
