import {
  Color,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import { shadowOffset } from './light.ts';

/** A soft, level, rounded rectangle: a shadow, a glow or a ring. Lengths are in its parent's frame. */
export interface Decal {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** How far the shape reaches beyond its core; with no core it is a disc. */
  readonly radius: number;
  /** Half the core's width and depth, and its turn about the upright in radians. */
  readonly core?: readonly [number, number];
  readonly turn?: number;
  readonly blur: number;
  readonly colour: Color;
  readonly opacity: number;
  /** Draws only an outline of this width. */
  readonly outline?: number;
  /** Makes it the shadow of something this tall: drawn out away from the light, softer and fainter as it goes. */
  readonly height?: number;
}

export const SHADOW = new Color('#0d1119');

const ATTRIBUTES = ['place', 'shape', 'tint', 'style'] as const;
const STRIDE = ATTRIBUTES.length * 4;

const SHARED = `varying vec2 point; varying vec4 vShape, vTint, vStyle;
  const float SPREAD = 0.12;`;

const vertexShader = `${SHARED}
  attribute vec4 place, shape, tint, style;
  void main() {
    mat2 turn = mat2(cos(place.w), -sin(place.w), sin(place.w), cos(place.w));
    vec2 sweep = style.xy * turn;
    float penumbra = SPREAD * length(sweep);
    vec2 near = shape.xy + shape.z + shape.w + style.z;
    vec2 far = near + penumbra;
    point = mix(min(-near, sweep - far), max(near, sweep + far), position.xy + 0.5);
    vShape = shape;
    vTint = tint;
    vStyle = vec4(sweep, style.z, penumbra);
    vec2 level = place.xz + turn * point;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(level.x, place.y, level.y, 1.0);
  }`;

const fragmentShader = `${SHARED}
  uniform float opacity;
  float outside(vec2 at) {
    return length(max(abs(at) - vShape.xy, 0.0)) - vShape.z;
  }
  void main() {
    float edge = outside(point);
    float cover = smoothstep(-vShape.w, vShape.w, vStyle.z > 0.0 ? 0.5 * vStyle.z - abs(edge) : -edge);
    if (vStyle.w > 0.0) {
      // The shape swept along the light: the box round its path, cut to a strip as wide as the shape.
      vec2 halfway = point - 0.5 * vStyle.xy;
      vec2 across = normalize(vec2(-vStyle.y, vStyle.x));
      float swept = max(
        length(max(abs(halfway) - vShape.xy - 0.5 * abs(vStyle.xy), 0.0)),
        abs(dot(halfway, across)) - dot(vShape.xy, abs(across))) - vShape.z;
      float along = clamp(edge / length(vStyle.xy), 0.0, 1.0);
      float blur = vShape.w + vStyle.w * along;
      float thrown = smoothstep(-blur, blur, -swept) * (0.8 - 0.22 * along);
      cover += thrown * (1.0 - cover);
    }
    gl_FragColor = vec4(vTint.rgb, vTint.a * cover * opacity);
  }`;

const tints = new WeakMap<Color, Color>();

/** As on screen. It is kept, as a frame has dozens of shadows. */
function tintOf(colour: Color): Color {
  const tint = tints.get(colour) ?? colour.clone().convertLinearToSRGB();
  tints.set(colour, tint);
  return tint;
}

/** Many decals in one draw call. They stand in for shadow maps, which software WebGL cannot afford. */
export class Decals extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  /** Off where real shadows are cast: decals in the colour `SHADOW` are then left out. */
  paintsShadows = true;
  readonly #buffer: InstancedInterleavedBuffer;
  readonly #opacity: { value: number };

  constructor(capacity: number) {
    const opacity = { value: 1 };
    const settings = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    super(
      new InstancedBufferGeometry(),
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms: { opacity }, ...settings }),
    );
    const quad = new PlaneGeometry();
    this.#opacity = opacity;
    this.#buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE).setUsage(
      DynamicDrawUsage,
    );
    this.geometry.setIndex(quad.index).setAttribute('position', quad.getAttribute('position'));
    for (const [index, name] of ATTRIBUTES.entries()) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, index * 4));
    }
    this.geometry.instanceCount = 0;
    this.frustumCulled = false;
  }

  /** Replaces what is drawn. Later decals lie over earlier ones. */
  show(decals: readonly Decal[], opacity = 1): void {
    const shown = decals.filter(({ colour }) => this.paintsShadows || colour !== SHADOW).slice(0, this.#buffer.count);

    for (const [index, decal] of shown.entries()) {
      const { x, y, z, radius, core = [0, 0], turn = 0, blur, outline = 0, height = 0 } = decal;
      const { r, g, b } = tintOf(decal.colour);
      const [right, near] = shadowOffset(height);
      const values = [x, y, z, turn, core[0], core[1], radius, blur, r, g, b, decal.opacity, right, near, outline];
      this.#buffer.set(values, index * STRIDE);
    }
    this.#buffer.needsUpdate = true;
    this.geometry.instanceCount = shown.length;
    this.#opacity.value = opacity;
    this.visible = shown.length > 0 && opacity > 0;
  }

  override dispose(): void {
    super.dispose();
    this.geometry.dispose();
    this.material.dispose();
  }
}
