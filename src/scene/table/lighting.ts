import { Color, Matrix4, type Texture, Vector3 } from 'three';
import { TO_LIGHT } from './light.ts';

type Rgb = readonly [number, number, number];

interface Lighting {
  /** The window by day, and the lamp in the evening. */
  readonly key: Rgb;
  /** What comes from above and from below, and from the player's side. */
  readonly sky: Rgb;
  readonly bounce: Rgb;
  readonly fill: Rgb;
  /** The light is whole up to the first distance from the table's middle; by the second, the third number is left. */
  readonly pool: Rgb;
  /** How dark the shadows of the window's bars are. */
  readonly bars: number;
}

const LIGHTING: Readonly<Record<'light' | 'dark', Lighting>> = {
  light: {
    key: [0.8, 0.73, 0.62],
    sky: [0.38, 0.4, 0.44],
    bounce: [0.3, 0.26, 0.22],
    fill: [0.13, 0.12, 0.1],
    pool: [1.4, 5, 0.62],
    bars: 0.5,
  },
  dark: {
    key: [1.05, 0.83, 0.58],
    sky: [0.16, 0.17, 0.23],
    bounce: [0.17, 0.12, 0.08],
    fill: [0.16, 0.12, 0.08],
    pool: [1.5, 4.4, 0.16],
    bars: 0,
  },
};

function noTexture(): { value: Texture | null } {
  return { value: null };
}

/** Every material of the scene reads these, so a change of theme compiles nothing. */
export const LIGHT_UNIFORMS = {
  keyLight: { value: new Color() },
  skyLight: { value: new Color() },
  bounceLight: { value: new Color() },
  fillLight: { value: new Color() },
  pool: { value: new Vector3() },
  bars: { value: 0 },
  /** Whether this frame has few pixels. */
  rough: { value: false },
  // The fine tier's: see shadowMaps.ts.
  toKeyView: { value: new Matrix4() },
  keyDepths: noTexture(),
  skyDepths: noTexture(),
  shadowSamples: { value: 1 },
};

export function setLighting(theme: keyof typeof LIGHTING): void {
  const { key, sky, bounce, fill, pool, bars } = LIGHTING[theme];
  LIGHT_UNIFORMS.keyLight.value.fromArray(key);
  LIGHT_UNIFORMS.skyLight.value.fromArray(sky);
  LIGHT_UNIFORMS.bounceLight.value.fromArray(bounce);
  LIGHT_UNIFORMS.fillLight.value.fromArray(fill);
  LIGHT_UNIFORMS.pool.value.fromArray(pool);
  LIGHT_UNIFORMS.bars.value = bars;
}

/** `key` and `sky` are how much of each light reaches the surface. The cheap tier calls these for vertices only. */
export const LIGHT_GLSL = `
  const vec3 TO_LIGHT = vec3(${TO_LIGHT.toArray().join()});
  uniform vec3 keyLight, skyLight, bounceLight, fillLight, pool;
  float poolAt(vec3 place) {
    return mix(1.0, pool.z, smoothstep(pool.x, pool.y, length(place.xz)));
  }
  vec3 lightOn(vec3 facing, vec3 sight, float key, float sky) {
    // The player's side also lights the underside, which is looked at more than any real one.
    float fill = (1.0 + 3.5 * max(-facing.y, 0.0)) * max(dot(facing, sight), 0.0);
    return sky * (mix(bounceLight, skyLight, 0.5 + 0.5 * facing.y) + fillLight * fill)
      + key * keyLight * max(dot(facing, TO_LIGHT), 0.0);
  }
  // Oil and satin paint mirror the key light, and the bright wall behind the table, as broad soft patches.
  vec3 sheenOn(vec3 facing, vec3 sight, float gloss, float key, float sky) {
    vec3 mirrored = reflect(-sight, facing);
    float grazing = 1.0 - clamp(dot(facing, sight), 0.0, 1.0);
    float spread = mix(0.5, 0.95, gloss);
    float window = smoothstep(spread, 1.0, dot(mirrored, TO_LIGHT));
    float streak = smoothstep(spread, 1.0, dot(normalize(mirrored.xz + 0.001), normalize(TO_LIGHT.xz)));
    float wall = smoothstep(spread, 1.0, dot(mirrored, vec3(-0.5, 0.55, -0.669)));
    return keyLight * key * (0.04 + 0.3 * gloss) * (window * window + 0.5 * streak * streak * (1.0 - facing.y * facing.y))
      + (skyLight + 0.2 * keyLight) * sky * (0.1 * wall * wall + 0.22 * grazing * grazing * grazing * grazing);
  }`;

/**
 * The shoulder of Khronos's PBR Neutral curve. Where one channel nears its limit, all three are dimmed together and then
 * paled a little, so a lit red keeps its hue and its shading. Its toe is left out: it allows for a gloss that oiled wood lacks.
 */
export const TONE_GLSL = `
  vec3 toned(vec3 colour) {
    const float KNEE = 0.76, ROOM = 1.0 - KNEE;
    float peak = max(max(colour.r, colour.g), max(colour.b, KNEE));
    float kept = 1.0 - ROOM * ROOM / (peak - KNEE + ROOM);
    float paling = 0.15 * (peak - kept);
    return (colour * (kept / peak) + paling * kept) / (1.0 + paling);
  }`;

/** Within 1% of the sRGB curve above the darkest tones, without its three `pow`s. */
export const QUICK_SRGB = 'gl_FragColor.rgb = 1.14 * sqrt(max(gl_FragColor.rgb, 0.0)) - 0.14 * gl_FragColor.rgb;';
