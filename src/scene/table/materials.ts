import { useEffect, useMemo } from 'react';
import { type Material, MeshBasicMaterial, type WebGLProgramParametersWithUniforms } from 'three';
import { FIBRE_GLSL, GRAIN_FRAGMENT, GRAIN_VERTEX, grainUniforms, type Wood } from './grain.ts';
import { LIGHT_GLSL, LIGHT_UNIFORMS, TONE_GLSL } from './lighting.ts';
import { SHADOW_GLSL } from './shadowMaps.ts';
import { type Tier, useTable } from './tableState.ts';

export type { Wood };

/** Either tier's material, which lights itself. Vertex colours, instance colours, `color` and `opacity` all multiply. */
export type Finish = MeshBasicMaterial;

/** What the painted pieces are turned from. */
const UNDER_PAINT: Wood = { pale: '#ffffff', dark: '#ffffff', along: 'y', fromPith: [0.2, 0.1], closeness: 1.5 };

const VARYINGS = `
  #ifdef FINE
    varying vec3 place, worldNormal, worldFibre;
  #else
    varying vec3 light, sheen;
  #endif
  #ifdef PAINTED
    const bool IS_PAINTED = true;
    const float GLOSS = 0.75;
  #else
    const bool IS_PAINTED = false;
    const float GLOSS = 0.2;
  #endif`;

const VERTEX = `
  mat4 toWorld = modelMatrix;
  vec3 piece = vec3(0.0);
  #ifdef USE_INSTANCING
    toWorld *= instanceMatrix;
    // A piece's looks go by where it is, so they tell nothing of where it has been.
    piece = sin(mat3(7.1, 3.3, 11.7, 2.9, 5.3, 1.3, 4.7, 9.1, 6.1) * instanceMatrix[3].xyz);
    #ifdef PAINTED
      vColor.rgb *= 1.0 + 0.09 * piece.z + vec3(0.0, 0.05, 0.0) * piece.x;
    #endif
  #endif
  placeInLog(0.22 * piece);
  vec3 at = (toWorld * vec4(position, 1.0)).xyz;
  vec3 facing = normalize(mat3(toWorld) * normal);
  #ifdef FINE
    place = at;
    worldNormal = facing;
    worldFibre = mat3(toWorld) * alongLog();
  #else
    vec3 sight = normalize(-mvPosition.xyz * mat3(viewMatrix));
    light = lightOn(facing, sight, 1.0, 1.0) * poolAt(at);
    sheen = sheenOn(facing, sight, GLOSS, 1.0, 1.0) * poolAt(at);
  #endif`;

const SURFACE = `
  vec3 grain = grainHere();
  #ifdef PAINTED
    // Thin paint sinks into the soft rings, and lets a little wood through on the hard ones.
    diffuseColor.rgb = diffuseColor.rgb * (1.1 - 0.36 * grain.x - 0.3 * grain.y) + vec3(0.014, 0.01, 0.006) * grain.x;
    float polish = 1.15 - 0.6 * grain.x - 0.8 * grain.y;
  #else
    // What the model shades, such as a bore, was neither sanded nor oiled.
    float sanded = vColor.g * vColor.g;
    grain.y *= 2.0 - sanded;
    diffuseColor.rgb *= woodColour(grain);
    float polish = sanded * (1.0 - 0.6 * grain.z) * (1.0 - grain.y);
  #endif`;

const LIT = `
  #ifdef FINE
    vec3 level = normalize(worldNormal);
    vec3 sight = normalize(cameraPosition - place);
    // Pores and soft rings lie a hair below the surface.
    float sunk = 0.0005 * grain.y + 0.0004 * grain.x;
    vec3 right = dFdx(place), up = dFdy(place);
    vec3 facing = normalize(level + right * dFdx(sunk) / dot(right, right) + up * dFdy(sunk) / dot(up, up));
    float key = 1.12 * keyAt(place, level), sky = skyAt(place, level);
    vec3 light = lightOn(facing, sight, key, sky) * poolAt(place);
    vec3 sheen = 1.3 * sheenOn(facing, sight, GLOSS + 0.12, key, sky) * poolAt(place);
    #ifndef PAINTED
      // The light that the fibres send one way is missing from the others.
      float gleam = fibreGleam(normalize(worldFibre), level, TO_LIGHT, sight, grain);
      light += keyLight * key * poolAt(place) * max(dot(level, TO_LIGHT), 0.0) * polish * (0.75 * gleam - 0.16);
    #endif
  #endif
  outgoingLight = toned(outgoingLight * light + sheen * max(polish, 0.0));`;

function addFinish(shader: WebGLProgramParametersWithUniforms, tier: Tier, wood: Wood | null): void {
  const fine = tier === 'fine';
  const shared = [fine ? '#define FINE' : '', wood ? '' : '#define PAINTED', VARYINGS, LIGHT_GLSL];
  Object.assign(shader.uniforms, LIGHT_UNIFORMS, grainUniforms(wood ?? UNDER_PAINT));
  shader.vertexShader = [...shared, GRAIN_VERTEX, shader.vertexShader]
    .join('\n')
    .replace('#include <fog_vertex>', VERTEX);
  shader.fragmentShader = [
    ...shared,
    GRAIN_FRAGMENT,
    TONE_GLSL,
    fine ? SHADOW_GLSL + FIBRE_GLSL : '',
    shader.fragmentShader,
  ]
    .join('\n')
    .replace('#include <color_fragment>', `$&${SURFACE}`)
    .replace('#include <opaque_fragment>', `${LIT}\n$&`);
}

/** Oiled wood, or painted wood where none is named. Its geometry needs vertex colours, as every model has. */
export function makeFinish(tier: Tier, wood: Wood | null): Finish {
  const material = new MeshBasicMaterial({ vertexColors: true });
  material.customProgramCacheKey = () => `${tier} ${wood ? 'wood' : 'paint'}`;
  material.onBeforeCompile = (shader) => addFinish(shader, tier, wood);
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
export function setOpacity(material: Material, opacity: number, hasOwnAlpha = false): void {
  const transparent = hasOwnAlpha || opacity < 1;
  material.needsUpdate = material.transparent !== transparent;
  material.transparent = transparent;
  material.depthWrite = !transparent;
  material.opacity = opacity;
  material.visible = opacity > 0;
}
