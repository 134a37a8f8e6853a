import { useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { useSettings } from '../../device/settings.ts';
import type { CueFeed } from '../../presenter/cues.ts';
import type { LudoEvent, PawnMove } from '../../rules/ludo/state.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import { moveAnchor } from '../table/anchors.ts';
import { useFraming, useFreeAspect } from '../table/cameraControl.ts';
import { useCelebration } from '../table/celebration.ts';
import { useGrabber } from '../table/grabs.ts';
import { useLot } from '../table/lot.ts';
import { useMotion } from '../table/motion.ts';
import { spotAround } from '../table/projection.ts';
import { useRapier } from '../table/rapier.ts';
import { knock, soundCount } from '../table/sounds.ts';
import { useCues } from '../table/useCues.ts';
import { useLoaded } from '../table/useLoaded.ts';
import { DIE_ANCHOR, ROLLED_ANCHOR, TRAY_ANCHOR } from './anchorNames.ts';
import { Furniture } from './Furniture.tsx';
import { followAnchors } from './followAnchors.ts';
import { type HandMoves, piecesGrabber } from './grabPieces.ts';
import { LoosePieces } from './LoosePieces.tsx';
import { type LudoSet, loadSet } from './loadSet.ts';
import type { Marks } from './marks.ts';
import { type Counting, Pieces } from './pieces.ts';
import { besideTrayCorners, dieCorners, feltMatrix, framingFor, trayCorners, traySideFor } from './placing.ts';
import { celebrationOf } from './startAndEnd.ts';

export interface LudoSceneProps {
  readonly feed: CueFeed<LudoView, LudoEvent>;
  readonly marks: Marks;
  readonly handMoves: HandMoves;
  /** How many sides clockwise from the front the viewer sits. */
  readonly quarters: number;
  /** The walk whose squares are numbered where it is not acted out. */
  readonly walk: PawnMove | undefined;
  onCounting(counting: Counting | null): void;
}

function LoadedScene({
  feed,
  marks,
  handMoves,
  quarters,
  walk,
  onCounting,
  set,
}: LudoSceneProps & { readonly set: LudoSet }): ReactElement {
  const get = useThree((state) => state.get);
  const side = traySideFor(useFreeAspect(), quarters);
  const pieces = useMemo(() => new Pieces(feed.latest().view, knock, Math.random), [feed]);
  const fromAbove = useSettings((settings) => settings.fromAbove);
  const rapier = useRapier();
  const latest = useRef(handMoves);
  const told = useRef<Counting | null>(null);

  useLayoutEffect(() => {
    pieces.rapier = rapier;
  }, [pieces, rapier]);
  useLayoutEffect(() => () => onCounting(null), [onCounting]);
  useFraming(useMemo(() => framingFor(side, fromAbove, quarters), [side, fromAbove, quarters]));
  useCues(feed, pieces);
  useLot(pieces);
  useCelebration(feed, pieces, () => celebrationOf(pieces.view));
  useLayoutEffect(() => {
    latest.current = handMoves;
  });
  useGrabber(piecesGrabber(pieces, feltMatrix(side), () => latest.current));
  useMotion('drawing', () => {
    const { camera, size } = get();
    const { counting } = pieces;
    followAnchors(pieces.view, camera, size, counting?.move ?? walk);
    if (counting?.move !== told.current?.move || counting?.squares !== told.current?.squares) {
      told.current = counting;
      onCounting(counting);
      if (counting) {
        soundCount(counting.squares);
      }
    }
    const tray = spotAround(trayCorners(side), camera, size);
    const die = spotAround(dieCorners(pieces.dice[0], side), camera, size);
    moveAnchor(TRAY_ANCHOR, tray);
    moveAnchor(ROLLED_ANCHOR, spotAround(besideTrayCorners(side), camera, size));
    moveAnchor(DIE_ANCHOR, { ...die, x: die.x - tray.x + tray.width / 2, y: die.y - tray.y + tray.height / 2 });
    return false;
  });

  return (
    <>
      <Furniture set={set} side={side} rules={pieces.view.options} />
      <LoosePieces model={set.model} pieces={pieces} side={side} marks={marks} />
    </>
  );
}

export function LudoScene(props: LudoSceneProps): ReactElement | null {
  const set = useLoaded('model', loadSet);
  return set && <LoadedScene {...props} set={set} />;
}
