// All of the physics, in one file that imports nothing else that is lazy: a failed load can then be tried again.
export { default as engine } from '@dimforge/rapier3d-compat';
export {
  CapsuleCollider,
  ConvexHullCollider,
  CuboidCollider,
  Physics,
  RigidBody,
  useBeforePhysicsStep,
  useRapier,
} from '@react-three/rapier';
export { warmUp } from './warmUp.ts';
