import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import { useDecals } from '../table/instances.ts';
import { useWood, type Wood } from '../table/materials.ts';
import type { LudoSet } from './loadSet.ts';
import { usePaintedWood } from './paintedWood.ts';
import { type TraySide, trayMatrix } from './placing.ts';
import { clothShadows } from './shadows.ts';

const CHERRY: Wood = { pale: '#c08a56', dark: '#8d5730', along: 'x', fromPith: [0.6, 0.9], closeness: 1.3 };
/** The model carries the felt's colour; a grain that is nearly white keeps it matt, with a faint nap. */
const NAP: Wood = { pale: '#ffffff', dark: '#f2f2f2', along: 'x', fromPith: [1, 1], closeness: 6 };

interface FurnitureProps {
  readonly set: LudoSet;
  readonly side: TraySide;
  readonly safeSquares: boolean;
}

/** What never moves: the board, the tray and their shadows. */
export function Furniture({ set, side, safeSquares }: FurnitureProps): ReactElement {
  const painted = usePaintedWood(
    useMemo(() => (safeSquares ? [set.board, set.safeSquares] : [set.board]), [set, safeSquares]),
  );
  const cherry = useWood(CHERRY);
  const felt = useWood(NAP);
  const shadows = useDecals(2);
  useLayoutEffect(() => shadows.show(clothShadows(side)), [shadows, side]);

  return (
    <>
      <mesh geometry={set.model('board')} material={painted} receiveShadow />
      <group matrix={trayMatrix(side)} matrixAutoUpdate={false}>
        <mesh geometry={set.model('tray')} material={cherry} castShadow receiveShadow />
        <mesh geometry={set.model('felt')} material={felt} receiveShadow />
      </group>
      <primitive object={shadows} />
    </>
  );
}
