import { useThree } from '@react-three/fiber';
import { type ReactElement, useRef } from 'react';
import type { Mesh } from 'three';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import { tablePresence } from '../table/Cloth.tsx';
import { useDecals } from '../table/instances.ts';
import { setOpacity, useWood } from '../table/materials.ts';
import type { Model } from '../table/model.ts';
import { useMotion } from '../table/motion.ts';
import { STAND } from './dimensions.ts';
import { withoutSlowPeg } from './dropped.ts';
import { BEECH, BIRCH } from './finishes.ts';
import type { PegOnTable } from './loosePegs.ts';
import { markOnDropped } from './marks.ts';
import { Pegs } from './Pegs.tsx';
import type { BlockPerformer } from './performer.ts';
import { blockShadows, pegShadow, rodShadow, STAND_SHADOWS } from './shadows.ts';
import { Token } from './Token.tsx';

interface StandProps {
  readonly model: Model;
  readonly performer: BlockPerformer;
  readonly colour: Colour | null;
  readonly rodOffered: boolean;
}

const MOST_SHADOWS = 128;

/** The stand and all that lies round it. It fades with the cloth when the camera goes under. */
export function Stand({ model, performer, colour, rodOffered }: StandProps): ReactElement {
  const camera = useThree((state) => state.camera);
  const rodMesh = useRef<Mesh>(null);
  const standWood = useWood(BIRCH);
  const rodWood = useWood(BEECH);
  const shadows = useDecals(MOST_SHADOWS);
  const marks = useDecals(2);
  const { loose, rod } = performer;
  const pegs = (): PegOnTable[] => withoutSlowPeg(performer, [...loose.standing(), ...loose.astray()]);
  const presence = (): number => tablePresence(camera.position.y);

  useMotion('drawing', () => {
    rodMesh.current?.position.copy(rod.pose.position);
    rodMesh.current?.quaternion.copy(rod.pose.rotation);
    setOpacity(standWood, presence());
    setOpacity(rodWood, rod.pose.position.y > STAND.height / 2 ? 1 : presence());
    const underPegs = pegs().flatMap(({ pose }) => pegShadow(pose));
    shadows.show(
      [
        ...STAND_SHADOWS,
        ...blockShadows(performer.block),
        ...underPegs,
        ...rodShadow(rod.pose, rodOffered && rod.arrived),
      ],
      presence(),
    );
    marks.show(markOnDropped(performer), presence());
    return false;
  });

  return (
    <>
      <mesh geometry={model('stand')} material={standWood} renderOrder={0.7} castShadow />
      <mesh ref={rodMesh} geometry={model('rod')} material={rodWood} castShadow />
      <Token model={model} performer={performer} colour={colour} />
      <Pegs model={model} pegs={pegs} opacity={presence} girth={() => performer.block.girth} />
      <primitive object={shadows} renderOrder={-2} />
      <primitive object={marks} renderOrder={3} />
    </>
  );
}
