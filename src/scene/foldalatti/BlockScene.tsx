import { useThree } from '@react-three/fiber';
import { type ReactElement, useEffect, useLayoutEffect, useMemo } from 'react';
import setUrl from '../../../models/foldalatti/set.glb?url';
import type { CueFeed } from '../../presenter/cues.ts';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import type { BlockEvent } from '../../rules/foldalatti/state.ts';
import type { HolesByFace } from '../../rules/foldalatti/verdicts.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import { moveAnchor } from '../table/anchors.ts';
import { useFraming, useFreeAspect } from '../table/cameraControl.ts';
import { type Model, modelLoader } from '../table/model.ts';
import { requestFrame, useMotion } from '../table/motion.ts';
import { useRapier } from '../table/rapier.ts';
import { knock } from '../table/sounds.ts';
import { useCues } from '../table/useCues.ts';
import { useLoaded } from '../table/useLoaded.ts';
import { Block } from './Block.tsx';
import { Ghost } from './Ghost.tsx';
import { layoutFor } from './layout.ts';
import { BlockPerformer } from './performer.ts';
import { PhysicalFall } from './physicalFall.ts';
import type { Posture, SlowPush } from './posture.ts';
import { viewOf } from './postureFraming.ts';
import { Stand } from './Stand.tsx';
import { spotsOf } from './spots.ts';
import { TurnArrow } from './TurnArrow.tsx';

export interface BlockSceneProps {
  readonly feed: CueFeed<BlockView, BlockEvent>;
  readonly tipped: boolean;
  readonly xray: boolean;
  /** A tipped block stands, whatever this says. */
  readonly posture: Posture;
  readonly slowPush: SlowPush | null;
  /** An offered rod lights up, to be tapped; a held one hovers over the block. */
  readonly rod: 'resting' | 'offered' | 'held';
  /** The hole that a pointer, the focus or a computer points at: a ghost peg or the held rod shows there. */
  readonly aim: Hole | null;
  /** The colour of the next push, if there is one: the ghost's, and the supply that is marked. */
  readonly colour: Colour | null;
  /** Holes that a hint or a lesson lights, beside those that the view does. */
  readonly lit: HolesByFace;
  /** In a hidden game the camera stays above the block, and trying to go under calls this. */
  readonly onBelowRefused: (() => void) | null;
}

const loadModel = modelLoader(setUrl);

/** The lowest elevation, in degrees: right under the block, or safely above its top. */
const LOWEST = { open: -89, hidden: 18 } as const;

function usePhysics({ loose }: BlockPerformer): void {
  const rapier = useRapier();
  useEffect(() => {
    const physics = rapier && new PhysicalFall(rapier, knock, Date.now() % 100_000);
    loose.physics = physics;
    return () => {
      loose.physics = null;
      physics?.dispose();
    };
  }, [rapier, loose]);
}

function BlockSet(props: BlockSceneProps & { readonly model: Model }): ReactElement {
  const { model, feed, tipped, xray, posture, slowPush, rod, aim, colour, lit, onBelowRefused: onTooLow } = props;
  const get = useThree((state) => state.get);
  const layout = layoutFor(useFreeAspect());
  const performer = useMemo(() => new BlockPerformer(feed.latest().view, knock), [feed]);
  const singled = slowPush && performer.block.rowOf(slowPush.push.hole);
  const view = useMemo(
    () => viewOf(layout, tipped ? 'standing' : posture, singled),
    [layout, tipped, posture, singled],
  );
  const pointedAt = rod === 'held' ? aim : null;

  useLayoutEffect(() => {
    performer.setControls({ layout, tipped, xray, posture, slowPush, rod, aim: pointedAt });
    requestFrame();
  }, [performer, layout, tipped, xray, posture, slowPush, rod, pointedAt]);
  useCues(feed, performer);
  usePhysics(performer);
  useFraming(useMemo(() => ({ ...view, lowest: onTooLow ? LOWEST.hidden : LOWEST.open, onTooLow }), [view, onTooLow]));

  useMotion('drawing', () => {
    const { camera, size } = get();
    for (const [name, spot] of spotsOf(performer, camera, size)) {
      moveAnchor(name, spot);
    }
    return false;
  });

  return (
    <>
      <Block model={model} performer={performer} lit={lit} />
      <Stand model={model} performer={performer} colour={colour} rodOffered={rod === 'offered'} />
      <Ghost model={model} performer={performer} hole={rod === 'held' ? null : aim} colour={colour} />
      <TurnArrow performer={performer} />
    </>
  );
}

export function BlockScene(props: BlockSceneProps): ReactElement | null {
  const model = useLoaded('model', loadModel);
  return model && <BlockSet {...props} model={model} />;
}
