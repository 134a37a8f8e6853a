import { ShaderMaterial, type Texture } from 'three';
import { LIGHT_GLSL, LIGHT_UNIFORMS, QUICK_SRGB } from './lighting.ts';
import { SHADOW_GLSL } from './shadowMaps.ts';
import type { Tier } from './tableState.ts';
import { RADIUS, TILES, type Zone } from './tableTop.ts';

// The table fills most of the screen, so its shader does as little for a pixel as it can.

const SHARED = `${LIGHT_GLSL}
  varying vec2 onPattern; varying vec3 tone; varying float blur;
  #ifdef VEIL
    varying float cover;
  #endif
  #ifdef FINE
    varying vec3 place, facing;
  #endif
  #ifdef BORDER
    varying vec2 onPrint;
  #endif
`;

const vertexShader = `${SHARED}
  attribute vec4 tint; attribute float spread;
  void main() {
    // The lens is focused on the set, and what lies well behind that is soft.
    blur = smoothstep(0.7, 2.1, (viewMatrix[3] - modelViewMatrix * vec4(position, 1.0)).z);
    vec3 onTable = position;
    #ifdef VEIL
      onTable.xz *= 1.0 + spread * blur / length(position.xz);
      cover = tint.a;
    #endif
    vec3 at = (modelMatrix * vec4(onTable, 1.0)).xyz;
    #ifdef WOOD
      onPattern = vec2(0.42 * position.z + 0.05 * position.x + position.y, 0.06 * position.x);
    #else
      onPattern = 1.5 * position.xz;
    #endif
    #ifdef BORDER
      onPrint = vec2(uv.x * ${TILES}.0, (length(position.xz) - ${RADIUS.print}) / ${RADIUS.cloth - RADIUS.print - 0.03});
    #endif
    // The cloth is brightest round the set, so that the eye goes there.
    tone = tint.rgb * poolAt(at) * poolAt(1.35 * at);
    #ifdef FINE
      place = at;
      facing = normal;
    #else
      tone *= lightOn(normal, vec3(0.0, 0.7, 0.7), 1.0, 1.0);
      tone = 1.14 * sqrt(max(tone, 0.0)) - 0.14 * tone;
    #endif
    gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
  }`;

const fragmentShader = `
  uniform sampler2D pattern, print; uniform float opacity;
  void main() {
    vec3 colour = tone;
    #if defined(WOOD)
      colour *= 1.0 + vec3(0.36, 0.42, 0.46) * (0.3 - texture2D(pattern, onPattern).r) * (1.0 - 0.85 * blur);
    #elif !defined(ROUGH) && !defined(VEIL)
      colour *= 1.0 + 0.26 * (texture2D(pattern, onPattern, -0.4).r - 0.5) * (1.0 - blur);
    #endif
    #ifdef BORDER
      colour *= 1.0 + vec3(0.72, 0.45, 0.27) * texture2D(print, onPrint, 2.2 * blur).r;
    #endif
    gl_FragColor = vec4(colour, opacity);
    #ifdef VEIL
      gl_FragColor.a *= cover;
    #endif
    #ifdef FINE
      // So far the pattern was applied as on screen, and light multiplies its square.
      vec3 level = normalize(facing), sight = normalize(cameraPosition - place);
      float key = 1.12 * keyAt(place, level);
      gl_FragColor.rgb = colour * colour / tone * lightOn(level, sight, key, skyAt(place, level));
      #ifdef WOOD
        gl_FragColor.rgb += 0.6 * (1.0 - blur) * sheenOn(level, sight, 0.5, key, 1.0) * poolAt(place) * colour.g / tone.g;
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
    defines: { FINE: tier === 'fine', ROUGH: rough, [zone.toUpperCase()]: true },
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
