import { type ReactElement, Suspense, useCallback, useState } from 'react';
import { importAfresh, usePhysicsKit } from '../table/rapier.ts';
import { knock } from '../table/sounds.ts';
import { once, useLoaded } from '../table/useLoaded.ts';
import type { Arena } from './arena.ts';
import type { Fall } from './fall.ts';
import type { LoosePegs } from './loosePegs.ts';

const loadWorld = once(importAfresh(() => import('./world/LiveWorld.tsx')));

/** Gives the loose pegs a world of rigid bodies, once the physics has loaded. */
export function Physics({ loose, arena }: { readonly loose: LoosePegs; readonly arena: Arena }): ReactElement | null {
  const kit = usePhysicsKit();
  const world = useLoaded('physics', loadWorld, kit !== null);
  const [seed] = useState(() => Date.now() % 100_000);
  const handOver = useCallback((fall: Fall | null) => loose.setPhysics(fall), [loose]);
  return (
    kit &&
    world && (
      <Suspense>
        <world.LiveWorld kit={kit} arena={arena} knock={knock} seed={seed} onChange={handOver} />
      </Suspense>
    )
  );
}
