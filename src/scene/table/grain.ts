import { Color, Euler, type IUniform, Matrix4 } from 'three';
import { poreTexture, ringTexture } from './textures.ts';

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
  /** Below 1, its pores are finer than those of ash. */
  readonly pores?: number;
}

/** No saw follows the grain exactly, and the slight slant is what draws the arches on a board. */
const TO_LOG = {
  x: new Euler(0.075, Math.PI / 2 + 0.03, 0),
  y: new Euler(Math.PI / 2 + 0.06, 0, 0.03),
  z: new Euler(0.085, 0.05, 0),
};

export function grainUniforms({ pale, dark, along, fromPith, closeness, pores = 1 }: Wood): Record<string, IUniform> {
  return {
    toLog: { value: new Matrix4().makeRotationFromEuler(TO_LOG[along]).setPosition(fromPith[0], fromPith[1], 0) },
    closeness: { value: closeness },
    rings: { value: ringTexture() },
    pores: { value: poreTexture() },
    poreDepth: { value: pores },
    paleWood: { value: new Color(pale) },
    darkWood: { value: new Color(dark) },
  };
}

// The wood is solid: rings and pores are functions of a point in the log, so any cut shows them as a saw would.
// Pores are specks drawn out along the log, which makes them dots in end grain and dashes in long grain.

const VARYINGS = 'varying vec3 inRings; varying vec3 inPores;';

/** `piece` differs from one copy of a part to the next, and cuts each from its own place in the log. */
export const GRAIN_VERTEX = `${VARYINGS}
  uniform mat4 toLog; uniform float closeness;
  vec3 alongLog() {
    return vec3(0.0, 0.0, 1.0) * mat3(toLog);
  }
  void placeInLog(vec3 piece) {
    vec3 inLog = (toLog * vec4(position, 1.0)).xyz + piece;
    float endGrain = (mat3(toLog) * normal).z;
    // No tree is round.
    inRings = vec3(mat2(0.86, 0.1, 0.1, 1.08) * inLog.xy * closeness, 0.2 * inLog.z + 0.5 * inLog.x + 0.42 * inLog.y);
    inPores = vec3(1.1 * (inLog.x + inLog.y), 1.1 * (inLog.x - inLog.y) + 0.1 * inLog.z, endGrain * endGrain);
  }`;

/** Gives how dark the ring is here, how open the pores are, and how much of it is end grain, each from 0 to 1. */
export const GRAIN_FRAGMENT = `${VARYINGS}
  uniform sampler2D rings, pores; uniform vec3 paleWood, darkWood; uniform float poreDepth; uniform bool rough;
  vec3 grainHere() {
    // A rough frame could show no pores, nor the rings under paint, so it takes their averages.
    float ring = 0.32, pore = 0.17;
    if (!(rough && IS_PAINTED)) ring = texture2D(rings, vec2(length(inRings.xy), inRings.z), -0.5).r;
    if (!rough) pore = texture2D(pores, inPores.xy, -0.7).r;
    return vec3(ring, poreDepth * pore * (0.45 + ring), inPores.z);
  }
  // End grain drinks more oil, and so is darker.
  vec3 woodColour(vec3 grain) {
    return mix(paleWood, darkWood, grain.x * (0.8 + 0.25 * grain.z) + 0.2 * grain.z) * (1.0 - vec3(0.42, 0.52, 0.62) * grain.y);
  }`;

/**
 * The highlight under the finish, after Marschner, Westin, Arbree and Moon (2005). A fibre mirrors light into a cone round
 * itself, so it gleams where the refracted light and sight make opposite angles with it. Fibres dip in and out of a sawn
 * face, which breaks the gleam into bands that move with the eye.
 */
export const FIBRE_GLSL = `
  float fibreGleam(vec3 along, vec3 facing, vec3 toLight, vec3 sight, vec3 grain) {
    const float REFRACTION = 1.55, WIDTH = 0.17;
    float curl = sin(58.0 * inRings.z + 7.0 * sin(5.0 * length(inRings.xy)) + 9.0 * inPores.x);
    vec3 fibre = normalize(along + facing * (0.07 * curl + 0.3 * (grain.x - 0.3) + 0.3 * grain.y));
    float entering = asin(dot(refract(-toLight, facing, 1.0 / REFRACTION), fibre));
    float leaving = asin(dot(refract(-sight, facing, 1.0 / REFRACTION), fibre));
    float off = (entering + leaving) / WIDTH;
    float slant = cos(0.5 * (leaving - entering));
    return exp(-0.5 * off * off) / (slant * slant) * (1.0 - grain.z);
  }`;
