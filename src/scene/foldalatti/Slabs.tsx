import { type ReactElement, useMemo, useRef } from 'react';
import { type BufferGeometry, type Group, MathUtils, type Mesh, Vector3 } from 'three';
import type { HolesByFace } from '../../rules/foldalatti/verdicts.ts';
import { useDecals } from '../table/instances.ts';
import { type Finish, setOpacity, useDisposed, useWood } from '../table/materials.ts';
import type { Model } from '../table/model.ts';
import { useMotion } from '../table/motion.ts';
import type { BlockBody } from './blockBody.ts';
import { ASH } from './finishes.ts';
import type { BlockPerformer } from './performer.ts';
import { marksOnSlab, slabShadows } from './slabMarks.ts';
import { cutAt, ROWS } from './slabs.ts';

interface SlabsProps {
  readonly model: Model;
  readonly performer: BlockPerformer;
  readonly lit: HolesByFace;
}

/** The wood in front of the first cut. It comes away like a lid, and fades. */
const FRONT = -1;
const FRONT_AWAY = new Vector3(0, -0.25, 0.55);

/** A piece as it lies in the block, for each facing: the grain then stays as it was when the block parts. */
function cutPiece(model: Model, row: number): { readonly byFacing: BufferGeometry[]; dispose(): void } {
  const stored = model(row === FRONT || row === 2 ? 'outerSlab' : 'innerSlab');
  const byFacing = [0, 1, 2, 3].map((facing) => stored.clone().rotateY((facing / 2 + (row > 0 ? 1 : 0)) * Math.PI));
  return {
    byFacing,
    dispose(): void {
      for (const geometry of byFacing) {
        geometry.dispose();
      }
    },
  };
}

interface PieceProps {
  readonly model: Model;
  readonly block: BlockBody;
  readonly row: number;
  readonly wood: Finish;
}

function Piece({ model, block, row, wood }: PieceProps): ReactElement {
  const mesh = useRef<Mesh>(null);
  const { byFacing } = useDisposed(useMemo(() => cutPiece(model, row), [model, row]));

  useMotion('drawing', () => {
    const geometry = byFacing[MathUtils.euclideanModulo(Math.round(block.facing), 4)];
    if (mesh.current && geometry && block.open > 0) {
      const { position, rotation } = block.slabPose(row);
      mesh.current.geometry = geometry;
      mesh.current.position.copy(position).addScaledVector(FRONT_AWAY, row === FRONT ? block.open : 0);
      mesh.current.quaternion.copy(rotation);
    }
    return false;
  });

  return <mesh ref={mesh} material={wood} renderOrder={row === FRONT ? 4 : -1} castShadow receiveShadow />;
}

function FaceMarks({ performer, lit, row }: Omit<SlabsProps, 'model'> & { readonly row: number }): ReactElement {
  const marks = useDecals(32);

  useMotion('drawing', () => {
    const { block } = performer;
    if (block.open > 0) {
      const { position, rotation } = block.slabPose(row, 0);
      marks.position
        .set(0, 0, cutAt(row) + 0.003)
        .applyQuaternion(rotation)
        .add(position);
      marks.quaternion.copy(rotation);
      marks.rotateX(Math.PI / 2);
      marks.show(marksOnSlab(performer, lit, row), block.open);
    }
    return false;
  });

  return <primitive object={marks} renderOrder={3} />;
}

/** The block in the cutaway: three slabs, their marks and their shadows. */
export function Slabs({ model, performer, lit }: SlabsProps): ReactElement {
  const group = useRef<Group>(null);
  const wood = useWood(ASH);
  const fadingWood = useWood(ASH);
  const shadows = useDecals(ROWS.length);
  const { block } = performer;

  useMotion('drawing', () => {
    if (group.current) {
      group.current.visible = block.open > 0;
    }
    setOpacity(fadingWood, 1 - MathUtils.smoothstep(block.open, 0.15, 0.7));
    shadows.show(block.open > 0 ? slabShadows(block) : []);
    return false;
  });

  return (
    <group ref={group}>
      <Piece model={model} block={block} row={FRONT} wood={fadingWood} />
      {ROWS.map((row) => (
        <group key={row}>
          <Piece model={model} block={block} row={row} wood={wood} />
          <FaceMarks performer={performer} lit={lit} row={row} />
        </group>
      ))}
      <primitive object={shadows} renderOrder={-2} />
    </group>
  );
}
