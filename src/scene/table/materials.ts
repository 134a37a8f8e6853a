import { useEffect, useMemo } from 'react';
import {
  Color,
  Euler,
  Matrix4,
  MeshBasicMaterial,
  MeshPhysicalMaterial,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import { TO_LIGHT } from './light.ts';
import { type Tier, useTable } from './tableState.ts';
import { logTexture } from './textures.ts';

/** Either tier's material. Vertex colours, instance colours, `color` and `opacity` all multiply. */
export type Finish = MeshBasicMaterial | MeshPhysicalMaterial;

/** A kind of wood, and where in the log a part was cut. */
export interface Wood {
  readonly pale: string;
  readonly dark: string;
  /** The part's own axis that the grain runs along. */
  readonly along: 'x' | 'y' | 'z';
  /** How far the part's origin lies from the pith, in the two directions across the grain. */
  readonly fromPith: readonly [number, number];
  /** Above 1, the growth rings lie closer. */
  readonly closeness: number;
}

type Shader = WebGLProgramParametersWithUniforms;

/** No saw follows the grain exactly, and the slight slant is what draws the arches on a board. */
const TO_LOG = {
  x: new Euler(0.075, Math.PI / 2 + 0.03, 0),
  y: new Euler(Math.PI / 2 + 0.06, 0, 0.03),
  z: new Euler(0.06, 0.03, 0),
};

function addGrain(shader: Shader, { pale, dark, along, fromPith, closeness }: Wood): void {
  const toLog = new Matrix4().makeRotationFromEuler(TO_LOG[along]).setPosition(fromPith[0], fromPith[1], 0);
  Object.assign(shader.uniforms, {
    toLog: { value: new Matrix4().makeScale(closeness, closeness, 0.5).multiply(toLog) },
    logCut: { value: logTexture() },
    paleWood: { value: new Color(pale) },
    darkWood: { value: new Color(dark) },
  });
  shader.vertexShader = `uniform mat4 toLog; varying vec3 inLog;\n${shader.vertexShader}`.replace(
    '#include <begin_vertex>',
    '#include <begin_vertex>\ninLog = (toLog * vec4(position, 1.0)).xyz;',
  );
  shader.fragmentShader =
    `uniform sampler2D logCut; uniform vec3 paleWood, darkWood; varying vec3 inLog;\n${shader.fragmentShader}`.replace(
      '#include <color_fragment>',
      `#include <color_fragment>
      float lateWood = texture2D(logCut, vec2(length(inLog.xy), inLog.z + 0.4 * inLog.x + 0.3 * inLog.y), -0.6).r;
      diffuseColor.rgb *= mix(paleWood, darkWood, lateWood);`,
    );
}

/** Within 1% of the sRGB curve above the darkest tones, without its three `pow`s. */
const QUICK_SRGB = 'gl_FragColor.rgb = 1.14 * sqrt(gl_FragColor.rgb) - 0.14 * gl_FragColor.rgb;';

/** Reflections of a window, and of a lamp and a wall opposite, worked out from the mirrored line of sight. */
const GLOSS = `
  vec3 facing = normalize(worldNormal);
  vec3 sight = normalize(toEye);
  vec3 mirrored = reflect(-sight, facing);
  float grazing = 1.0 - max(dot(facing, sight), 0.0);
  float window = smoothstep(0.92, 0.985, dot(mirrored, TO_LIGHT));
  float strip = smoothstep(0.86, 0.99, dot(normalize(mirrored.xz + 0.001), normalize(TO_LIGHT.xz))) * (1.0 - facing.y * facing.y);
  float lamp = smoothstep(0.95, 0.99, dot(mirrored, vec3(-0.62, 0.42, -0.663)));
  float wall = smoothstep(0.75, 1.0, dot(mirrored, vec3(-0.4, 0.6, -0.69)));
  outgoingLight += vec3(1.0, 0.96, 0.9) * (0.5 * window + 0.28 * strip * strip + 0.16 * lamp + 0.035 * wall + 0.1 * grazing * grazing * grazing);`;

/** The cheap tier's light, worked out at the vertices: sky and cloth, the window, and a fill from the viewer. */
function addStudioLight(shader: Shader, glossy: boolean): void {
  const shared = `const vec3 TO_LIGHT = vec3(${TO_LIGHT.toArray().join()});
    varying vec3 light; ${glossy ? 'varying' : ''} vec3 worldNormal, toEye;\n`;
  shader.vertexShader = (shared + shader.vertexShader).replace(
    '#include <fog_vertex>',
    `vec3 turnedNormal = normal;
    #ifdef USE_INSTANCING
      turnedNormal = mat3(instanceMatrix) * normal;
    #endif
    worldNormal = normalize(mat3(modelMatrix) * turnedNormal);
    toEye = normalize(-mvPosition.xyz * mat3(viewMatrix));
    light = mix(vec3(0.43, 0.34, 0.24), vec3(0.46, 0.45, 0.44), 0.5 + 0.5 * worldNormal.y)
      + vec3(0.6, 0.56, 0.5) * max(dot(worldNormal, TO_LIGHT), 0.0)
      + (0.13 + 0.4 * max(-worldNormal.y, 0.0)) * max(dot(worldNormal, toEye), 0.0);`,
  );
  shader.fragmentShader = (shared + shader.fragmentShader)
    .replace('#include <opaque_fragment>', `outgoingLight *= light; ${glossy ? GLOSS : ''}\n#include <opaque_fragment>`)
    .replace('#include <colorspace_fragment>', QUICK_SRGB);
}

/** Oiled wood, or lacquer where there is no wood. Its geometry needs vertex colours, as every model has. */
export function makeFinish(tier: Tier, wood: Wood | null): Finish {
  const material =
    tier === 'cheap'
      ? new MeshBasicMaterial({ toneMapped: false })
      : new MeshPhysicalMaterial(
          wood
            ? { roughness: 0.52 }
            : { roughness: 0.45, specularIntensity: 0.3, clearcoat: 1, clearcoatRoughness: 0.12 },
        );
  material.vertexColors = true;
  material.customProgramCacheKey = () => (wood ? 'wood' : 'lacquer');
  material.onBeforeCompile = (shader) => {
    if (wood) {
      addGrain(shader, wood);
    }
    if (tier === 'cheap') {
      addStudioLight(shader, wood === null);
    }
  };
  return material;
}

/** Something with a place on the graphics card, made once for a component and freed with it. */
export function useDisposed<Owned extends { dispose(): void }>(owned: Owned): Owned {
  useEffect(() => () => owned.dispose(), [owned]);
  return owned;
}

/** A material of the caller's own, for the current tier. Keep `wood` constant. */
export function useWood(wood: Wood | null): Finish {
  const tier = useTable((state) => state.tier);
  return useDisposed(useMemo(() => makeFinish(tier, wood), [tier, wood]));
}

export function useLacquer(): Finish {
  return useWood(null);
}

/** Makes a material see-through. A solid one is drawn without blending, which software WebGL pays for dearly. */
export function setOpacity(material: Finish, opacity: number): void {
  const transparent = opacity < 1;
  material.needsUpdate = material.transparent !== transparent;
  material.transparent = transparent;
  material.depthWrite = !transparent;
  material.opacity = opacity;
  material.visible = opacity > 0;
}
