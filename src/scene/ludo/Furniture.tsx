import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import type { HouseRules } from '../../rules/ludo/options.ts';
import { useDecals } from '../table/instances.ts';
import { useWood, type Wood } from '../table/materials.ts';
import type { LudoSet } from './loadSet.ts';
import { usePaintedWood } from './paintedWood.ts';
import { coatsOf } from './pictures.ts';
import { type TraySide, trayMatrix } from './placing.ts';
import { clothShadows } from './shadows.ts';

const CHERRY: Wood = { pale: '#c08a56', dark: '#8d5730', along: 'x', fromPith: [0.6, 0.9], closeness: 1.3 };
/** The model carries the felt's colour; a grain that is nearly white keeps it matt, with a faint nap. */
const NAP: Wood = { pale: '#ffffff', dark: '#f2f2f2', along: 'x', fromPith: [1, 1], closeness: 6 };

const PLANKS = { 52: 'board', 40: 'familyBoard' } as const;

interface FurnitureProps {
  readonly set: LudoSet;
  readonly side: TraySide;
  readonly rules: HouseRules;
}

/** What never moves: the board, the tray and their shadows. */
export function Furniture({ set, side, rules }: FurnitureProps): ReactElement {
  const { board = 52, safeSquares } = rules;
  const painted = usePaintedWood(
    useMemo(() => coatsOf({ board, safeSquares }).map((coat) => set.pictures[coat]), [set, board, safeSquares]),
  );
  const cherry = useWood(CHERRY);
  const felt = useWood(NAP);
  const shadows = useDecals(2);
  useLayoutEffect(() => shadows.show(clothShadows(side)), [shadows, side]);

  return (
    <>
      <mesh geometry={set.model(PLANKS[board])} material={painted} castShadow />
      <group matrix={trayMatrix(side)} matrixAutoUpdate={false}>
        <mesh geometry={set.model('tray')} material={cherry} castShadow />
        <mesh geometry={set.model('felt')} material={felt} castShadow />
      </group>
      <primitive object={shadows} />
    </>
  );
}
