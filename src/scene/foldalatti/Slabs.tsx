import { type ReactElement, useMemo, useRef } from 'react';
import { type BufferGeometry, type Group, MathUtils, type Mesh, Quaternion, Vector3 } from 'three';
import { BORE_DEPTH, COLOURS, type Colour } from '../../rules/foldalatti/bores.ts';
import { HOLES } from '../../rules/foldalatti/holes.ts';
import type { HolesByFace } from '../../rules/foldalatti/verdicts.ts';
import { showInstances, useDecals, useInstances } from '../table/instances.ts';
import { setOpacity, useDisposed, useLacquer, useWood } from '../table/materials.ts';
import type { Model } from '../table/model.ts';
import { useMotion } from '../table/motion.ts';
import type { BlockBody } from './blockBody.ts';
import { askew } from './drawnPeg.ts';
import { ALDER, ASH } from './finishes.ts';
import type { BlockPerformer } from './performer.ts';
import { marksOnSlab } from './slabMarks.ts';
import { cutAt, RACKS, type Rack, ROWS } from './slabs.ts';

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
}

function Piece({ model, block, row }: PieceProps): ReactElement {
  const wood = useWood(ASH);
  const mesh = useRef<Mesh>(null);
  const { byFacing } = useDisposed(useMemo(() => cutPiece(model, row), [model, row]));

  useMotion('drawing', () => {
    const geometry = byFacing[block.quarter];
    const fading = 1 - MathUtils.smoothstep(block.open, 0.15, 0.7);
    const presence = row === FRONT ? fading : block.spread.presenceOf(row, block.open);
    setOpacity(wood, block.oneBore ? 0 : presence);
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

function RackMesh({ model, block, rack }: Omit<PieceProps, 'row'> & { readonly rack: Rack }): ReactElement {
  const wood = useWood(ALDER);
  useMotion('drawing', () => {
    setOpacity(wood, block.spread.presenceOf(rack, block.open));
    return false;
  });
  return <mesh geometry={model(rack)} material={wood} renderOrder={-3} castShadow />;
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

const UP = new Vector3(0, 1, 0);

/** An open bore hides its pegs' ends, so their ring or dot is repeated on the side that shows. */
function SideMarks({ model, block, colour }: Omit<PieceProps, 'row'> & { readonly colour: Colour }): ReactElement {
  const paint = useLacquer();
  const marks = useInstances(model(`${colour}SideMark`), paint, HOLES.length * BORE_DEPTH + 2);
  useMotion('drawing', () => {
    const toFront = new Quaternion().setFromAxisAngle(UP, (block.quarter * Math.PI) / 2);
    const pegs = block.open > 0 ? block.pegs().filter((peg) => peg.colour === colour) : [];
    showInstances(
      marks,
      pegs.map(({ pose }) => askew({ ...pose, rotation: pose.rotation.clone().multiply(toFront) })),
      block.girth,
    );
    setOpacity(paint, MathUtils.smoothstep(block.open, 0.3, 0.9));
    return false;
  });
  return <primitive object={marks} renderOrder={0.6} />;
}

/** The block in the cutaway: three slabs, their marks and what they stand on. */
export function Slabs({ model, performer, lit }: SlabsProps): ReactElement {
  const group = useRef<Group>(null);

  const { block } = performer;

  useMotion('drawing', () => {
    if (group.current) {
      group.current.visible = block.open > 0;
    }

    return false;
  });

  return (
    <group ref={group}>
      <Piece model={model} block={block} row={FRONT} />
      {ROWS.map((row) => (
        <group key={row}>
          <Piece model={model} block={block} row={row} />
          <FaceMarks performer={performer} lit={lit} row={row} />
        </group>
      ))}
      {COLOURS.map((colour) => (
        <SideMarks key={colour} model={model} block={block} colour={colour} />
      ))}
      {RACKS.map((rack) => (
        <RackMesh key={rack} model={model} block={block} rack={rack} />
      ))}
    </group>
  );
}
