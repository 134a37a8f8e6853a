import type { ColliderOptions } from '@react-three/rapier';
import type { ReactElement } from 'react';
import { Plane, Quaternion, Vector3 } from 'three';
import type { PhysicsKit } from '../../table/rapier.ts';
import type { Arena } from '../arena.ts';
import { GROUPS, GUIDE_BOXES, RAMP_HULL, RAMP_RIM_HULLS, STAND_BOXES, TRAY_FLOOR_BOX } from './colliders.ts';

export const WOOD = { friction: 0.28, restitution: 0.3 } as const;
const TABLE = { friction: 0.6, restitution: 0.45 } as const;
/** Waxed: even a peg that lands on its end slides down. */
const RAMP_FRICTION = 0.12;
/** How far a wall reaches each way, and half its thickness. */
const WALL = { reach: 5, half: 0.5 } as const;
const TABLE_TOP = new Plane(new Vector3(0, 1, 0), 0);

interface WallProps extends Pick<ColliderOptions<[]>, 'friction' | 'restitution'> {
  readonly kit: PhysicsKit;
  readonly plane: Plane;
}

/** A slab behind a plane. */
function Wall({ kit, plane, ...surface }: WallProps): ReactElement {
  return (
    <kit.CuboidCollider
      args={[WALL.reach, WALL.half, WALL.reach]}
      position={plane.coplanarPoint(new Vector3()).addScaledVector(plane.normal, -WALL.half).toArray()}
      quaternion={new Quaternion().setFromUnitVectors(TABLE_TOP.normal, plane.normal).toArray()}
      {...surface}
    />
  );
}

/** What stands still: the table, the stand with its tray, and the unseen walls. */
export function Furniture({ kit, arena }: { readonly kit: PhysicsKit; readonly arena: Arena }): ReactElement {
  const { RigidBody, CuboidCollider, ConvexHullCollider, engine } = kit;
  return (
    <RigidBody type="fixed" {...WOOD} collisionGroups={GROUPS.outsideGuides}>
      <Wall kit={kit} plane={TABLE_TOP} {...TABLE} />
      <ConvexHullCollider
        args={[RAMP_HULL]}
        collisionGroups={GROUPS.solid}
        friction={RAMP_FRICTION}
        frictionCombineRule={engine.CoefficientCombineRule.Min}
      />
      <CuboidCollider {...TRAY_FLOOR_BOX} collisionGroups={GROUPS.solid} />
      {RAMP_RIM_HULLS.map((hull) => (
        <ConvexHullCollider key={hull[0]} args={[hull]} />
      ))}
      {STAND_BOXES.map((shape) => (
        <CuboidCollider key={shape.position.join()} {...shape} />
      ))}
      {GUIDE_BOXES.map((shape) => (
        <CuboidCollider key={shape.position.join()} {...shape} collisionGroups={GROUPS.guide} />
      ))}
      {arena.map((plane) => (
        <Wall key={[...plane.normal, plane.constant].join()} kit={kit} plane={plane} />
      ))}
    </RigidBody>
  );
}
