import { type ReactElement, useMemo } from 'react';
import {
  BackSide,
  type BufferGeometry,
  Color,
  Float32BufferAttribute,
  MathUtils,
  ShaderMaterial,
  SphereGeometry,
  Spherical,
  Vector3,
} from 'three';
import { useDisposed } from './materials.ts';
import { useTheme } from './theme.ts';

/** Something in the room, as a camera far out of focus sees it. Angles are in degrees; 180 is behind the table. */
interface Patch {
  readonly azimuth: readonly [middle: number, reach: number];
  readonly elevation: readonly [middle: number, reach: number];
  readonly light: string;
  readonly dark: string;
}

/** Later patches lie over earlier ones. */
const PATCHES: Readonly<Record<string, Patch>> = {
  walls: { azimuth: [0, 360], elevation: [0, 180], light: '#d9cfbd', dark: '#2a2019' },
  ceiling: { azimuth: [0, 360], elevation: [90, 60], light: '#8fa0ae', dark: '#1b1713' },
  floor: { azimuth: [0, 360], elevation: [-90, 80], light: '#b9a488', dark: '#1a130e' },
  rug: { azimuth: [0, 360], elevation: [-90, 52], light: '#9b8672', dark: '#17100d' },
  window: { azimuth: [-62, 22], elevation: [18, 20], light: '#ffffff', dark: '#1b2740' },
  gardenDoor: { azimuth: [-148, 9], elevation: [4, 18], light: '#f4f6ea', dark: '#1a2438' },
  sunOnFloor: { azimuth: [-152, 12], elevation: [-25, 7], light: '#eadbbd', dark: '#1c1816' },
  sideboard: { azimuth: [162, 16], elevation: [-9, 8], light: '#85644a', dark: '#1c120b' },
  readingLamp: { azimuth: [156, 5], elevation: [6, 5], light: '#f3e7cd', dark: '#e0a055' },
  plant: { azimuth: [-172, 5], elevation: [-6, 9], light: '#7f9468', dark: '#141a10' },
  stove: { azimuth: [95, 11], elevation: [2, 20], light: '#7da08c', dark: '#2a2a1c' },
  armchair: { azimuth: [20, 13], elevation: [-12, 11], light: '#a8625a', dark: '#301512' },
};
const BLUR = 7;

function roomGeometry(theme: 'light' | 'dark'): BufferGeometry {
  const geometry = new SphereGeometry(1, 36, 18);
  const positions = geometry.getAttribute('position');
  const within = (offset: number, reach: number): number =>
    1 - MathUtils.smoothstep(Math.abs(offset), reach - BLUR, reach + BLUR);
  const patches = Object.values(PATCHES).map((patch) => ({ ...patch, colour: new Color(patch[theme]) }));
  const colours = Array.from({ length: positions.count }, (_, vertex) => {
    const { theta, phi } = new Spherical().setFromVector3(new Vector3().fromBufferAttribute(positions, vertex));
    const seen = new Color();
    for (const { azimuth, elevation, colour } of patches) {
      const aside = MathUtils.euclideanModulo(MathUtils.radToDeg(theta) - azimuth[0] + 180, 360) - 180;
      const above = 90 - MathUtils.radToDeg(phi) - elevation[0];
      seen.lerp(colour, within(aside, azimuth[1]) * within(above, elevation[1]));
    }
    return seen.convertLinearToSRGB().toArray();
  });
  return geometry.setAttribute('tint', new Float32BufferAttribute(colours.flat(), 3));
}

// It stays round the camera, and behind everything. It is seen through a wider lens, as the long one would find only floor.
const vertexShader = `attribute vec3 tint; varying vec3 colour;
  void main() {
    colour = tint;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
    gl_Position.xyz *= vec3(0.3, 0.3, 0.99999);
  }`;
const fragmentShader = 'varying vec3 colour; void main() { gl_FragColor = vec4(colour, 1.0); }';

/** The room beyond the table's edge. */
export function Room(): ReactElement {
  const theme = useTheme();
  const geometry = useDisposed(useMemo(() => roomGeometry(theme), [theme]));
  const material = useDisposed(
    useMemo(() => new ShaderMaterial({ vertexShader, fragmentShader, side: BackSide, depthWrite: false }), []),
  );
  return <mesh geometry={geometry} material={material} frustumCulled={false} renderOrder={2} />;
}
