import { extend } from '@react-three/fiber';
import type { RapierRigidBody } from '@react-three/rapier';
import { memo, type NamedExoticComponent, type ReactElement, useEffect, useRef } from 'react';
import { Object3D } from 'three';
import { PEGS } from '../../../rules/foldalatti/options.ts';
import type { PhysicsKit } from '../../table/rapier.ts';
import type { Knock } from '../../table/sounds.ts';
import type { Arena } from '../arena.ts';
import { ROD } from '../dimensions.ts';

import { BLOCK_BOX, GROUPS, PEG_HULL } from './colliders.ts';
import { Furniture, WOOD } from './Furniture.tsx';
import { PhysicalFall } from './physicalFall.ts';
import { GRAVITY, STEP } from './timing.ts';

// The physics wraps each body and collider in one.
extend({ Object3D });

export interface LiveWorldProps {
  readonly kit: PhysicsKit;
  readonly arena: Arena;
  readonly knock: Knock;
  readonly seed: number;
  /** Is given the world once it stands, and null when it goes. Keep it constant. */
  readonly onChange: (fall: PhysicalFall | null) => void;
}

const DOWN: [number, number, number] = [0, -GRAVITY, 0];
/** A body for each peg of the largest set. One that is in the block, in a hand or in flight is parked. */
const POOL = Array.from({ length: PEGS.most * 2 }, (_, index) => index);
const [PEG_MASS, ROD_MASS] = [1, 6];
const HELD = { gravityScale: 0, lockRotations: true, collisionGroups: GROUPS.held, friction: 0.1 } as const;

/** Nothing of the world is drawn, so its hundred-odd objects need no new matrices in every frame. */
function leaveAsItIs(): void {}

function Bodies({ kit, knock, seed, onChange }: LiveWorldProps): ReactElement {
  const { RigidBody, ConvexHullCollider, CuboidCollider, CapsuleCollider } = kit;
  const { useRapier, useBeforePhysicsStep } = kit;
  const { step } = useRapier();
  const pegs = useRef<(RapierRigidBody | null)[]>([]);
  const block = useRef<RapierRigidBody>(null);
  const lyingRod = useRef<RapierRigidBody>(null);
  const heldRod = useRef<RapierRigidBody>(null);
  const heldPeg = useRef<RapierRigidBody>(null);
  const fall = useRef<PhysicalFall>(null);

  useBeforePhysicsStep(() => fall.current?.beforeStep());

  useEffect(() => {
    if (!block.current || !lyingRod.current || !heldRod.current || !heldPeg.current) {
      return undefined;
    }
    const obstacles = {
      block: block.current,
      lyingRod: lyingRod.current,
      heldRod: heldRod.current,
      heldPeg: heldPeg.current,
    };
    const bodies = pegs.current.filter((body) => body !== null);
    const made = new PhysicalFall({ pegs: bodies, obstacles, step }, knock, seed);
    fall.current = made;
    onChange(made);
    return () => {
      made.unmount();
      onChange(null);
    };
  }, [step, knock, seed, onChange]);

  const rod = (
    <CapsuleCollider
      args={[ROD.length / 2 - ROD.radius, ROD.radius]}
      position={[0, ROD.length / 2, 0]}
      mass={ROD_MASS}
    />
  );
  const peg = <ConvexHullCollider args={[PEG_HULL]} mass={PEG_MASS} />;
  return (
    <>
      {/* Not InstancedRigidBodies, which reads every body's pose in every frame, asleep or not. */}
      {POOL.map((index) => (
        <RigidBody
          key={index}
          ref={(body) => {
            pegs.current[index] = body;
          }}
          {...WOOD}
          linearDamping={0.3}
          angularDamping={1.5}
        >
          {peg}
        </RigidBody>
      ))}
      <RigidBody ref={block} type="fixed" {...WOOD}>
        <CuboidCollider {...BLOCK_BOX} />
      </RigidBody>
      <RigidBody ref={lyingRod} type="fixed" {...WOOD}>
        {rod}
      </RigidBody>
      <RigidBody ref={heldRod} {...HELD}>
        {rod}
      </RigidBody>
      <RigidBody ref={heldPeg} {...HELD}>
        {peg}
      </RigidBody>
    </>
  );
}

/** The block's table in the physics. It is paused: `PhysicalFall` steps it, and only while something moves. */
function World(props: LiveWorldProps): ReactElement {
  const { kit, arena } = props;
  return (
    <group visible={false} updateMatrixWorld={leaveAsItIs}>
      <kit.Physics
        paused
        interpolate={false}
        colliders={false}
        timeStep={STEP}
        gravity={DOWN}
        numSolverIterations={3}
        contactNaturalFrequency={60}
      >
        <Furniture kit={kit} arena={arena} />
        <Bodies {...props} />
      </kit.Physics>
    </group>
  );
}

/** Rendering its bodies again takes as long as several frames of physics. */
export const LiveWorld: NamedExoticComponent<LiveWorldProps> = memo(World);
