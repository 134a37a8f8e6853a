import { type ReactElement, useMemo, useRef } from 'react';
import { DoubleSide, type Mesh, Shape, ShapeGeometry } from 'three';
import { useDisposed } from '../table/materials.ts';
import { useMotion } from '../table/motion.ts';
import { BLOCK_TOP } from './dimensions.ts';
import { LATEST } from './marks.ts';
import type { BlockPerformer } from './performer.ts';

/** Just outside the sweep of the block's corners. Angles are in radians, either side of straight ahead. */
const ARROW = { radius: 0.76, width: 0.025, barb: 0.07, reach: 0.55, head: 0.18 } as const;

/** A level arc in front of the block that points clockwise, seen from above. */
function arrowGeometry(): ShapeGeometry {
  const { radius, width, barb, reach, head } = ARROW;
  const tail = reach - Math.PI / 2;
  const point = -reach - Math.PI / 2;
  const neck = point + head;
  const at = (out: number, angle: number): [number, number] => [out * Math.cos(angle), out * Math.sin(angle)];
  const shape = new Shape()
    .absarc(0, 0, radius + width, tail, neck, true)
    .lineTo(...at(radius + barb, neck))
    .lineTo(...at(radius, point))
    .lineTo(...at(radius - barb, neck))
    .absarc(0, 0, radius - width, neck, tail, false);
  return new ShapeGeometry(shape).rotateX(-Math.PI / 2);
}

/** Shows which way the block turns. Where the turn is not acted out, it stays until the next move. */
export function TurnArrow({ performer }: { readonly performer: BlockPerformer }): ReactElement {
  const mesh = useRef<Mesh>(null);
  const geometry = useDisposed(useMemo(arrowGeometry, []));

  useMotion('drawing', () => {
    if (mesh.current) {
      mesh.current.visible = performer.turning !== null && performer.block.onStand;
      mesh.current.scale.x = performer.turning === 'left' ? -1 : 1;
    }
    return false;
  });

  return (
    <mesh ref={mesh} geometry={geometry} position-y={BLOCK_TOP}>
      <meshBasicMaterial color={LATEST} side={DoubleSide} toneMapped={false} />
    </mesh>
  );
}
