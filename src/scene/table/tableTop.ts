import {
  type BufferGeometry,
  Float32BufferAttribute,
  LatheGeometry,
  ShaderMaterial,
  type Texture,
  Vector2,
} from 'three';
import { LIGHT_GLSL, LIGHT_UNIFORMS, QUICK_SRGB } from './lighting.ts';
import { SHADOW_GLSL } from './shadowMaps.ts';
import type { Tier } from './tableState.ts';

// The table fills most of the screen, so its shader does as little for a pixel as it can.

/** Where the cloth's print begins, where the cloth ends, and where the round table does. */
export const RADIUS = { print: 2.42, cloth: 2.95, table: 3.6 } as const;
const THICKNESS = 0.22;
const TILES = 32;
/** Painted shadows lie at height 0, just above. */
const BELOW = 0.004;

export type Zone = 'field' | 'border' | 'wood';

/** Each zone's radius and height from the outside in, and the shade that is baked there. */
const PROFILES: Readonly<Record<Zone, readonly (readonly [number, number, number])[]>> = {
  field: [RADIUS.print, 1.9, 1.3, 0].map((radius) => [radius, 0, 1]),
  border: [RADIUS.cloth, RADIUS.print].map((radius) => [radius, 0, 1]),
  wood: [
    [RADIUS.table - 0.05, -THICKNESS, 0.6],
    [RADIUS.table, -0.07, 1],
    [RADIUS.table - 0.02, -0.02, 1.5],
    [RADIUS.table - 0.07, 0, 1.1],
    [RADIUS.table - 0.1, 0, 1],
    [RADIUS.cloth + 0.03, 0, 1],
    [RADIUS.cloth, 0, 0.35],
  ],
};

export function zoneGeometry(zone: Zone): BufferGeometry {
  const profile = PROFILES[zone];
  const geometry = new LatheGeometry(
    profile.map(([radius, height]) => new Vector2(radius, height - BELOW)),
    2 * TILES,
  );
  const shades = Array.from({ length: 2 * TILES + 1 }, () => profile.map(([, , shade]) => shade)).flat();
  return geometry.setAttribute('shade', new Float32BufferAttribute(shades, 1));
}

const SHARED = `${LIGHT_GLSL}
  varying vec2 onPattern, onPrint; varying vec3 tone;
  #ifdef FINE
    varying vec3 place, facing;
  #endif
  #ifdef WOOD
    const vec3 BASE = vec3(0.27, 0.135, 0.06);
  #else
    const vec3 BASE = vec3(0.175, 0.265, 0.35);
  #endif
`;

const vertexShader = `${SHARED}
  attribute float shade;
  void main() {
    #ifdef WOOD
      onPattern = vec2(0.42 * position.z + 0.05 * position.x + position.y, 0.13 * position.x);
    #else
      onPattern = 1.5 * position.xz;
    #endif
    onPrint = vec2(uv.x * ${TILES}.0, 1.0 - uv.y);
    // The cloth is brightest round the set, so that the eye goes there.
    tone = BASE * shade * poolAt(position) * poolAt(1.35 * position);
    #ifdef FINE
      place = position;
      facing = normal;
    #else
      tone *= lightOn(normal, vec3(0.0, 0.7, 0.7), 1.0, 1.0);
      tone = 1.14 * sqrt(max(tone, 0.0)) - 0.14 * tone;
    #endif
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = `
  uniform sampler2D pattern, print; uniform float opacity;
  void main() {
    vec3 colour = tone;
    #if defined(WOOD)
      colour *= 1.12 - vec3(0.36, 0.42, 0.46) * texture2D(pattern, onPattern).r;
    #elif !defined(ROUGH)
      colour *= 0.87 + 0.26 * texture2D(pattern, onPattern, -0.4).r;
    #endif
    #ifdef BORDER
      colour *= 1.0 + vec3(0.72, 0.45, 0.27) * texture2D(print, onPrint).r;
    #endif
    gl_FragColor = vec4(colour, opacity);
    #ifdef FINE
      // So far the pattern was applied as on screen, and light multiplies its square.
      vec3 level = normalize(facing), sight = normalize(cameraPosition - place);
      float key = 1.12 * keyAt(place, level);
      gl_FragColor.rgb = colour * colour / tone * lightOn(level, sight, key, skyAt(place, level));
      #ifdef WOOD
        gl_FragColor.rgb += 0.6 * sheenOn(level, sight, 0.5, key, 1.0) * poolAt(place) * colour.g / tone.g;
      #endif
      ${QUICK_SRGB}
    #endif
  }`;

export interface ZoneTextures {
  readonly pattern: Texture;
  readonly print: Texture;
}

/** A `rough` material leaves out the weave, which a frame of few pixels could not show. */
export function zoneMaterial(zone: Zone, tier: Tier, rough: boolean, { pattern, print }: ZoneTextures): ShaderMaterial {
  const material = new ShaderMaterial({
    defines: { FINE: tier === 'fine', ROUGH: rough, BORDER: zone === 'border', WOOD: zone === 'wood' },
    vertexShader,
    fragmentShader: SHARED + (tier === 'fine' ? SHADOW_GLSL : '') + fragmentShader,
  });
  const opacity = {
    get value(): number {
      return material.opacity;
    },
  };
  material.uniforms = { ...LIGHT_UNIFORMS, pattern: { value: pattern }, print: { value: print }, opacity };
  return material;
}
