import { Environment, Lightformer } from '@react-three/drei';
import { extend } from '@react-three/fiber';
import { memo, type ReactElement } from 'react';
import { CubeCamera, OrthographicCamera, PlaneGeometry } from 'three';
import { TO_LIGHT } from './light.ts';

// What this file and drei's studio add to the canvas's elements.
extend({ CubeCamera, OrthographicCamera, PlaneGeometry });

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
        intensity={1.1}
        castShadow
        shadow-mapSize={[2048, 2048]}
        shadow-radius={7}
        shadow-bias={-0.0006}
        shadow-normalBias={0.012}
      >
        <orthographicCamera attach="shadow-camera" args={[-REACH, REACH, REACH, -REACH, 3, 13]} />
      </directionalLight>
      <Environment resolution={64} frames={1}>
        <color attach="background" args={['#aaa6a0']} />
        <Lightformer position={WINDOW} scale={[5, 4, 1]} intensity={6} color="#fff6ea" />
        <Lightformer position={[-4.5, -3.5, 3.5]} scale={[1.6, 7, 1]} intensity={5} color="#fff6ea" />
        <Lightformer position={[-5, 3.4, -5.3]} scale={[3.5, 2.5, 1]} intensity={3} />
        <Lightformer position={[0, -6, 0.1]} scale={[9, 9, 1]} intensity={0.9} color="#f2efdc" />
      </Environment>
    </>
  );
}

/** Memoised, since the environment is drawn again whenever its children are new. */
export const FineLight = memo(Studio);
