import type RAPIER from '@dimforge/rapier3d-compat';

const BODIES = 8;
const ROUNDS = 16;
const STEPS_A_ROUND = 8;
const WEDGE = new Float32Array([-1, 1].flatMap((side) => [side, -1, -1, side, -1, 1, side, 1, 0]));

/**
 * Drops some boxes and wedges in a world that nobody sees, a little at a time. A browser compiles WebAssembly as it is
 * first used, which would otherwise stall the first fall or throw.
 */
export async function warmUp({ World, RigidBodyDesc, ColliderDesc }: typeof RAPIER): Promise<void> {
  const world = new World({ x: 0, y: -60, z: 0 });
  world.createCollider(ColliderDesc.cuboid(20, 1, 20));
  for (let nth = 1; nth <= BODIES; nth += 1) {
    const body = RigidBodyDesc.dynamic()
      .setTranslation(0, 4 * nth, 0)
      .setAngvel({ x: nth, y: 0, z: 5 });
    const shape = (nth % 2 === 0 && ColliderDesc.convexHull(WEDGE)) || ColliderDesc.cuboid(1, 1, 1);
    world.createCollider(shape, world.createRigidBody(body));
  }
  for (let round = 0; round < ROUNDS; round += 1) {
    await new Promise((resolve) => setTimeout(resolve));
    for (let step = 0; step < STEPS_A_ROUND; step += 1) {
      world.step();
      world.forEachRigidBody((body) => [body.translation(), body.rotation(), body.linvel()]);
    }
  }
  world.free();
}
