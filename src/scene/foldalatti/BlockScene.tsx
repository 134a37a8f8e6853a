import { useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import setUrl from '../../../models/foldalatti/set.glb?url';
import type { CueFeed } from '../../presenter/cues.ts';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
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
import { Ghost } from './Ghost.tsx';
import type { HandRules } from './hand/handRules.ts';
import { useHand } from './hand/useHand.ts';
import { LAYOUTS } from './layout.ts';
import { Physics } from './Physics.tsx';
import { BlockPerformer } from './performer.ts';
import type { Posture, SlowPush } from './posture.ts';
import { viewOf } from './postureFraming.ts';
import { Stand } from './Stand.tsx';
import { spotsOf } from './spots.ts';
import { TurnArrow } from './TurnArrow.tsx';
import { useCelebratingStance } from './useCelebratingStance.ts';
import { useReveal } from './useReveal.ts';
import { useRoomForRod } from './useRoomForRod.ts';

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
  readonly hand: HandRules;
  /** In a hidden game the camera stays above the block, and trying to go under calls this. */
  readonly onBelowRefused: (() => void) | null;
}

const loadModel = modelLoader(setUrl);

/** The lowest elevation, in degrees: right under the block, or safely above its top. */
const LOWEST = { open: -89, hidden: 18 } as const;
/** With fewer pixels than this, the cutaway's holes would be too small if the table were framed too. */
const ROOM_FOR_STEPS = 300;

function BlockSet(props: BlockSceneProps & { readonly model: Model }): ReactElement {
  const { model, feed, xray, slowPush, rod, aim, colour, lit, onBelowRefused: onTooLow } = props;
  const get = useThree((state) => state.get);
  const size = useThree((state) => state.size);
  const layout = LAYOUTS[useTable(({ insets }) => shapeOf(size, insets))];
  const performer = useMemo(() => new BlockPerformer(feed.latest().view, knock), [feed]);
  const { tipped, posture } = useCelebratingStance(feed, performer, props);
  const singled = slowPush && performer.block.rowOf(slowPush.push.hole);
  const cramped = useTable(
    ({ insets }) => layout === LAYOUTS.upright && freeSize(size, insets).height < ROOM_FOR_STEPS,
  );
  const framed = posture === 'cutaway' && cramped ? 'cutawayClose' : posture;
  const postureView = useMemo(
    () => viewOf(layout, tipped ? 'standing' : framed, singled),
    [layout, tipped, framed, singled],
  );
  const view = useRoomForRod(performer, postureView);
  const framing = useMemo(
    () => ({ ...view, lowest: onTooLow ? LOWEST.hidden : LOWEST.open, onTooLow }),
    [view, onTooLow],
  );
  // The walls do not follow the status line as it grows and shrinks, or pegs beside them would be disturbed.
  const arena = useMemo(() => arenaFor(layout, size, useTable.getState().insets), [layout, size]);
  const pointedAt = rod === 'held' ? aim : null;

  useLayoutEffect(() => {
    performer.setControls({ layout, arena, tipped, xray, posture, slowPush, rod, aim: pointedAt });
    requestFrame();
  }, [performer, layout, arena, tipped, xray, posture, slowPush, rod, pointedAt]);
  useCues(feed, performer);
  useHand(performer, props.hand);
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
