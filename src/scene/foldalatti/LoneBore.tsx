import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { MathUtils, type Mesh, Plane, Vector3 } from 'three';
import { prefersReducedMotion } from '../../device/reducedMotion.ts';
import { rowOf } from '../../rules/foldalatti/holes.ts';
import { useGrabber } from '../table/grabs.ts';
import { setOpacity, useDisposed, useWood } from '../table/materials.ts';
import type { Model } from '../table/model.ts';
import { requestFrame, useMotion } from '../table/motion.ts';
import type { Pointer } from '../table/pointer.ts';
import { useRapier } from '../table/rapier.ts';
import { BLOCK_TOP, PEG } from './dimensions.ts';
import { ASH } from './finishes.ts';
import { FitTrial } from './fitTrial.ts';
import type { BlockPerformer } from './performer.ts';
import { type Fitting, LOOKS_CLOSED, ONLY_HOLE, type OneBore } from './posture.ts';
import { slabCentre } from './slabs.ts';

const CENTRE = slabCentre(rowOf(ONLY_HOLE), rowOf(ONLY_HOLE));
const CUT = new Plane(new Vector3(0, 0, 1), -CENTRE.z);
/** How far in front the front half starts. */
const AWAY = 0.45;
/** Long enough to end any slide within one frame. */
const AT_ONCE = 5;

function pointOnCut({ ray }: Pointer): Vector3 {
  return ray.intersectPlane(CUT, new Vector3()) ?? new Vector3();
}

/** The peg whose fit is tried. A press shoves it on, and a drag slides it along its bore. */
function FittedPeg({ performer, fit, press }: Fitting & { readonly performer: BlockPerformer }): null {
  const rapier = useRapier();
  const trial = useMemo(() => new FitTrial(performer), [performer]);
  const answered = useRef(press);

  useEffect(() => (rapier ? trial.setEngine(rapier) : undefined), [trial, rapier]);
  useEffect(() => () => trial.end(), [trial]);
  useEffect(() => {
    trial.setFit(fit);
    if (press && press !== answered.current) {
      trial.press(press.colour);
    }
    answered.current = press;
    requestFrame();
  }, [trial, fit, press]);
  useMotion('pieces', (seconds) => trial.advance(prefersReducedMotion() && !trial.isHeld ? AT_ONCE : seconds));
  useGrabber((pointer) => {
    const peg = performer.block.fitted?.pose.position;
    const gripped = pointOnCut(pointer);
    if (!peg || peg.distanceTo(gripped) > PEG.length) {
      return null;
    }
    const letGo = (): void => trial.dragTo(null);
    const move = (to: Pointer): void => trial.dragTo(BLOCK_TOP - (pointOnCut(to).y - gripped.y + peg.y));
    return () => ({ move, release: letGo, cancel: letGo });
  }, 1);
  return null;
}

interface LoneBoreProps {
  readonly model: Model;
  readonly performer: BlockPerformer;
  readonly bore: OneBore;
}

/** A piece of the block with one bore, sawn in two. */
export function LoneBore({ model, performer, bore }: LoneBoreProps): ReactElement {
  const [backWood, frontWood] = [useWood(ASH), useWood(ASH)];
  const front = useRef<Mesh>(null);
  const half = model('boreHalf');
  // Turned in its geometry, so that the grain runs on across the cut.
  const backHalf = useDisposed(useMemo(() => half.clone().rotateY(Math.PI), [half]));

  useMotion('drawing', () => {
    const closed = bore.as === 'sawn' ? bore.closed : 0;
    front.current?.position.copy(CENTRE).setZ(CENTRE.z + AWAY * (1 - closed));
    setOpacity(frontWood, MathUtils.smoothstep(closed, 0, LOOKS_CLOSED));
    return false;
  });

  return (
    <>
      <mesh geometry={backHalf} material={backWood} position={CENTRE} renderOrder={-1} castShadow receiveShadow />
      <mesh ref={front} geometry={half} material={frontWood} renderOrder={4} castShadow receiveShadow />
      {bore.as === 'fitting' && <FittedPeg performer={performer} fit={bore.fit} press={bore.press} />}
    </>
  );
}
