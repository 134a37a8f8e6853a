import { useThree } from '@react-three/fiber';
import { type ReactElement, useMemo } from 'react';
import { Color, MathUtils, ShaderMaterial, SRGBColorSpace } from 'three';
import { useDisposed } from './materials.ts';
import { useMotion } from './motion.ts';
import { weaveTexture } from './textures.ts';

/** The cloth far from the light. It is also the background, so the table has no edge. table.css repeats it. */
const FAR = new Color('#b3bda2');
const NEAR = new Color('#d3d9c0');
const RADIUS = 9;

const vertexShader = `varying vec2 thread; varying vec2 pool;
  uniform float presence;
  void main() {
    float light = presence * smoothstep(${RADIUS.toFixed(1)}, 0.0, length(position.xy));
    thread = position.xy * 1.25;
    pool = vec2(light * light * light, 0.17 * light);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = `varying vec2 thread; varying vec2 pool;
  uniform sampler2D weave; uniform vec3 near, far;
  void main() {
    gl_FragColor = vec4(mix(far, near, pool.x) + pool.y * (texture2D(weave, thread).r - 0.5), 1.0);
  }`;

function onScreen(colour: Color): { value: Color } {
  const value = new Color();
  colour.getRGB(value, SRGBColorSpace);
  return { value };
}

/** How much of the table is there, for a camera this high above it: it fades before it would be in the way. */
export function tablePresence(cameraHeight: number): number {
  return MathUtils.smoothstep(cameraHeight, 0.05, 0.8);
}

/** Linen in a pool of light, at height 0. It writes no depth, so shadows can lie right on it. */
export function Cloth(): ReactElement {
  const get = useThree((state) => state.get);
  const weave = useDisposed(useMemo(weaveTexture, []));
  const presence = useMemo(() => ({ value: 1 }), []);
  const material = useDisposed(
    useMemo(() => {
      const uniforms = { weave: { value: weave }, near: onScreen(NEAR), far: onScreen(FAR), presence };
      return new ShaderMaterial({ vertexShader, fragmentShader, uniforms, depthWrite: false });
    }, [weave, presence]),
  );

  useMotion('drawing', () => {
    presence.value = tablePresence(get().camera.position.y);
    return false;
  });

  return (
    <>
      <color attach="background" args={[FAR]} />
      {/* Drawn after the solid pieces, so that what they hide is not shaded. */}
      <mesh material={material} rotation-x={-Math.PI / 2} renderOrder={1}>
        <ringGeometry args={[0, RADIUS, 20, 12]} />
      </mesh>
    </>
  );
}
