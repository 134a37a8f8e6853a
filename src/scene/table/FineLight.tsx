import { Environment, Lightformer } from '@react-three/drei';
import { memo, type ReactElement } from 'react';
import { TO_LIGHT } from './light.ts';

/** The shadow map covers this far round the middle of the table. */
const REACH = 3;
const WINDOW = TO_LIGHT.clone().multiplyScalar(8);

/** The fine tier's studio: the same window, lamp and cloth as the cheap tier paints, but really reflected. */
function Studio(): ReactElement {
  return (
    <>
      <directionalLight
        position={WINDOW}
        color="#fff3e2"
        intensity={1.35}
        castShadow
        shadow-mapSize={[2048, 2048]}
        shadow-radius={7}
        shadow-bias={-0.0006}
        shadow-normalBias={0.012}
      >
        <orthographicCamera attach="shadow-camera" args={[-REACH, REACH, REACH, -REACH, 3, 13]} />
      </directionalLight>
      <Environment resolution={64} frames={1}>
        <color attach="background" args={['#b4b0a8']} />
        <Lightformer position={WINDOW} scale={[5, 4, 1]} intensity={4} color="#fff6ea" />
        <Lightformer position={[-5, -2.5, 4]} scale={[1.2, 6, 1]} intensity={3} color="#fff6ea" />
        <Lightformer position={[6, 5, -4]} scale={[4, 3, 1]} intensity={1.4} />
        <Lightformer position={[0, -6, 0.1]} scale={[9, 9, 1]} intensity={0.9} color="#f2efdc" />
      </Environment>
    </>
  );
}

/** Memoised, since the environment is drawn again whenever its children are new. */
export const FineLight = memo(Studio);
