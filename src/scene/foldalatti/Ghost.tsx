import { type ReactElement, useRef } from 'react';
import type { Mesh } from 'three';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import { setOpacity, useLacquer } from '../table/materials.ts';
import type { Model } from '../table/model.ts';
import { useMotion } from '../table/motion.ts';
import { PEG } from './dimensions.ts';
import type { BlockPerformer } from './performer.ts';

interface GhostProps {
  readonly model: Model;
  readonly performer: BlockPerformer;
  readonly hole: Hole | null;
  readonly colour: Colour | null;
}

const OPACITY = 0.55;
/** High enough to leave the peg below it in sight. */
const HOVER = 0.07;

/** The peg that a click would push. After a push it stays away until the aim moves, so that the real one is seen. */
export function Ghost({ model, performer, hole, colour }: GhostProps): ReactElement {
  const mesh = useRef<Mesh>(null);
  const aimed = useRef({ hole, before: performer.view.latestPush });
  const lacquer = useLacquer();

  useMotion('drawing', () => {
    const { block, view, acting } = performer;
    if (aimed.current.hole !== hole) {
      aimed.current = { hole, before: view.latestPush };
    }
    const justPushed = view.latestPush !== aimed.current.before && view.latestPush?.hole === hole;
    const shown =
      hole &&
      colour &&
      !justPushed &&
      !acting &&
      !performer.handled &&
      block.takesMoves &&
      !block.slowPush &&
      !view.barred.includes(hole);
    if (shown) {
      const { position, rotation } = block.inBore(hole, -PEG.length / 2 - HOVER * (1 - block.open));
      mesh.current?.position.copy(position);
      mesh.current?.quaternion.copy(rotation);
    }
    setOpacity(lacquer, shown ? OPACITY : 0);
    return false;
  });

  return <mesh ref={mesh} geometry={model(colour ?? 'unknown')} material={lacquer} renderOrder={4} />;
}
