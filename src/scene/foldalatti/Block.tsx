import { type ReactElement, useRef } from 'react';
import { Euler, type Group, MathUtils, Quaternion } from 'three';
import { HOLES } from '../../rules/foldalatti/holes.ts';
import type { HolesByFace } from '../../rules/foldalatti/verdicts.ts';
import { showInstances, useDecals, useInstances } from '../table/instances.ts';
import { setOpacity, useWood } from '../table/materials.ts';
import type { Model } from '../table/model.ts';
import { useMotion } from '../table/motion.ts';
import { findDropped } from './dropped.ts';
import { ASH, WALNUT } from './finishes.ts';
import { barredHoles, marksOnBlock } from './marks.ts';
import { Pegs } from './Pegs.tsx';
import type { BlockPerformer } from './performer.ts';
import { Slabs } from './Slabs.tsx';
import { useReportedOrder } from './screenOrder.ts';

interface BlockProps {
  readonly model: Model;
  readonly performer: BlockPerformer;
  readonly lit: HolesByFace;
}

const XRAY_OPACITY = 0.45;
/** Pegs that are a trifle see-through are drawn after the wood, and so keep their colours behind it. */
const XRAY_VEIL = 0.06;
const SLANT = new Quaternion().setFromEuler(new Euler(0, Math.PI / 4, 0));

/** The block, the pegs in it, and the marks and bars on it. */
export function Block({ model, performer, lit }: BlockProps): ReactElement {
  useReportedOrder(performer.block);
  const frame = useRef<Group>(null);
  const wood = useWood(ASH);
  const marks = useDecals(HOLES.length * 16);
  const bars = useInstances(model('bar'), useWood(WALNUT), HOLES.length);
  const { block } = performer;

  useMotion('drawing', () => {
    const dropped = block.slowPush && findDropped(performer);
    block.slowLanding = dropped?.lies ? dropped.pose : null;
    const { position, rotation } = block.pose();
    frame.current?.position.copy(position);
    frame.current?.quaternion.copy(rotation);
    if (frame.current) {
      frame.current.visible = block.open === 0;
    }
    setOpacity(wood, MathUtils.lerp(1, XRAY_OPACITY, block.xray));
    marks.show(marksOnBlock(performer, lit));
    const barred = performer.acting === 'rodded' ? [] : barredHoles(performer.view);
    showInstances(
      bars,
      barred.map((hole) => block.inBore(hole, 0)).map((pose) => ({ ...pose, rotation: pose.rotation.multiply(SLANT) })),
    );
    return false;
  });

  return (
    <>
      <group ref={frame}>
        <mesh geometry={model('block')} material={wood} renderOrder={-1} castShadow receiveShadow />
        <primitive object={marks} renderOrder={3} />
      </group>
      <Slabs model={model} performer={performer} lit={lit} />
      <primitive object={bars} />
      <Pegs
        model={model}
        pegs={() => [...block.pegs(), ...(performer.inHand ? [performer.inHand] : [])]}
        opacity={() => 1 - block.xray * XRAY_VEIL}
        girth={() => block.girth}
      />
    </>
  );
}
