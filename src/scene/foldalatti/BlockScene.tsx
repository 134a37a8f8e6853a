import { useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import { shallow } from 'zustand/shallow';
import setUrl from '../../../models/foldalatti/set.glb?url';
import { prefersReducedMotion } from '../../device/reducedMotion.ts';
import type { CueFeed } from '../../presenter/cues.ts';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import { type Hole, placeOf } from '../../rules/foldalatti/holes.ts';
import type { BlockEvent } from '../../rules/foldalatti/state.ts';
import type { HolesByFace } from '../../rules/foldalatti/verdicts.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import { moveAnchor } from '../table/anchors.ts';
import { useFraming } from '../table/cameraControl.ts';
import { freeSize, shapeOf } from '../table/freeArea.ts';
import { type Model, modelLoader } from '../table/model.ts';
import { requestFrame, useMotion } from '../table/motion.ts';
import { knock } from '../table/sounds.ts';
import { useTable } from '../table/tableState.ts';
import { useCues } from '../table/useCues.ts';
import { useLoaded } from '../table/useLoaded.ts';
import { arenaFor } from './arena.ts';
import { Block } from './Block.tsx';
import { LOOMING } from './blockBody.ts';
import { Ghost } from './Ghost.tsx';
import type { HandRules } from './hand/handRules.ts';
import { useHand } from './hand/useHand.ts';
import { LoneBore } from './LoneBore.tsx';
import { LAYOUTS } from './layout.ts';
import { Physics } from './Physics.tsx';
import { BlockPerformer } from './performer.ts';
import { isCutaway, type Posture } from './posture.ts';
import { isCramped, viewOf } from './postureFraming.ts';
import { Stand } from './Stand.tsx';
import { spotsOf } from './spots.ts';
import { TurnArrow } from './TurnArrow.tsx';
import { useCelebratingPosture } from './useCelebratingPosture.ts';
import { useReveal } from './useReveal.ts';
import { useRoomForRod } from './useRoomForRod.ts';
import { useTurning } from './useTurning.ts';

export interface BlockSceneProps {
  readonly feed: CueFeed<BlockView, BlockEvent>;
  readonly posture: Posture;
  /** An offered rod lights up, to be tapped; a held one hovers over the block. */
  readonly rod: 'resting' | 'offered' | 'held';
  /** The hole that a pointer, the focus or a computer points at: a ghost peg or the held rod shows there. */
  readonly aim: Hole | null;
  /** The colour of the next push, if there is one: the ghost's, and the supply that is marked. */
  readonly colour: Colour | null;
  /** Holes that a hint or a lesson lights, beside those that the view does. */
  readonly lit: HolesByFace;
  readonly hand: HandRules;
  /** A drag that turned the block in the hand has been released. From then on the block takes moves there. */
  readonly onTurned: () => void;
  /** In a hidden game the camera stays above the block, and trying to go under calls this. */
  readonly onBelowRefused: (() => void) | null;
}

const loadModel = modelLoader(setUrl);

/** The lowest elevation, in degrees: right under the block, or safely above its top. */
const LOWEST = { open: -89, hidden: 7 } as const;

/** The same object for as long as it says the same, since a new one would ask for a frame. */
function useSteady(posture: Posture): Posture {
  const [steady, setSteady] = useState(posture);
  if (!shallow(steady, posture)) {
    setSteady(posture);
  }
  return steady;
}

/**
 * The posture that the camera frames. It leaves the view of the block in the hand only when the block is nearly down,
 * and a peg or the rod that was picked up meanwhile has been let go: the holes must not move away under a hand.
 */
function useFramedPosture(performer: BlockPerformer, { is }: Posture, cramped: boolean): Posture['is'] {
  const [lingers, setLingers] = useState(false);
  useMotion('drawing', () => {
    const now = performer.block.lift > LOOMING || (lingers && performer.handled && !isCutaway(is));
    if (now !== lingers) {
      setLingers(now);
    }
    return now !== lingers;
  });
  // Under reduced motion the block is down in the very next frame.
  if (lingers && (performer.handled || !prefersReducedMotion())) {
    return 'inHand';
  }
  return is === 'cutaway' && cramped ? 'closeCutaway' : is;
}

function BlockSet(props: BlockSceneProps & { readonly model: Model }): ReactElement {
  const { model, feed, rod, aim, colour, lit, onBelowRefused: onTooLow } = props;
  const get = useThree((state) => state.get);
  const size = useThree((state) => state.size);
  const layout = LAYOUTS[useTable(({ insets }) => shapeOf(size, insets))];
  const performer = useMemo(() => new BlockPerformer(feed.latest().view, knock), [feed]);
  const posture = useSteady(useCelebratingPosture(feed, performer, props.posture));
  const pushed = posture.is === 'slowPush' ? placeOf(posture.push.hole, performer.view.facing) : null;
  const cramped = useTable(({ insets }) => isCramped(layout, freeSize(size, insets)));
  const framed = useFramedPosture(performer, posture, cramped);
  const postureView = useMemo(() => viewOf(layout, framed, pushed), [layout, framed, pushed]);
  const view = useRoomForRod(performer, postureView);
  const framing = useMemo(
    () => ({ ...view, lowest: onTooLow ? LOWEST.hidden : LOWEST.open, onTooLow }),
    [view, onTooLow],
  );
  // The walls do not follow the status line as it grows and shrinks, or pegs beside them would be disturbed.
  const arena = useMemo(() => arenaFor(layout, size, useTable.getState().insets), [layout, size]);
  const pointedAt = rod === 'held' ? aim : null;

  useLayoutEffect(() => {
    performer.setControls({ layout, arena, posture, rod, aim: pointedAt });
    requestFrame();
  }, [performer, layout, arena, posture, rod, pointedAt]);
  useCues(feed, performer);
  useHand(performer, props.hand);
  useTurning(performer.block, props.onTurned);
  useFraming(framing);
  useReveal(performer, framing);

  useMotion('drawing', () => {
    const { camera } = get();
    for (const [name, spot] of spotsOf(performer, camera, size)) {
      moveAnchor(name, spot);
    }
    return false;
  });

  return (
    <>
      <Block model={model} performer={performer} lit={lit} />
      {posture.is === 'oneBore' && <LoneBore model={model} performer={performer} bore={posture.bore} />}
      <Stand model={model} performer={performer} colour={colour} rodOffered={rod === 'offered'} />
      <Ghost model={model} performer={performer} hole={rod === 'held' ? null : aim} colour={colour} />
      <Physics loose={performer.loose} arena={arena} />
      <TurnArrow performer={performer} />
    </>
  );
}

export function BlockScene(props: BlockSceneProps): ReactElement | null {
  const model = useLoaded('model', loadModel);
  return model && <BlockSet {...props} model={model} />;
}
