import {
  DepthTexture,
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  RedFormat,
  type Scene,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { TO_LIGHT } from './light.ts';
import { LIGHT_UNIFORMS } from './lighting.ts';

/** Each map covers this far round the middle of the table, and is taken from this far away. */
const REACH = 3.4;
const AWAY = 5;
const CASTERS = 1;

/**
 * How much of the key light and of the sky reaches a point.
 * A shadow blurs with the distance to what throws it; the sky is cut off by whatever stands higher nearby.
 */
export const SHADOW_GLSL = `
  uniform mat4 toKeyView; uniform highp sampler2D keyDepths, skyDepths; uniform int shadowSamples; uniform float bars;
  const float SPAN = ${(2 * REACH).toFixed(2)}, AWAY = ${AWAY.toFixed(2)};
  vec2 inSpiral(int index, int count) {
    float turn = 6.2832 * fract(52.98292 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    float angle = turn + 2.39996 * float(index);
    return vec2(cos(angle), sin(angle)) * sqrt((float(index) + 0.5) / float(count));
  }
  float gapToCaster(vec3 seen, vec2 slope, vec2 offset) {
    float depth = 2.0 * AWAY * textureLod(keyDepths, (seen.xy + offset) / SPAN + 0.5, 0.0).r;
    return min(-seen.z + dot(slope, offset), 2.0 * AWAY) - depth - 0.008;
  }
  float keyAt(vec3 place, vec3 facing) {
    vec3 seen = (toKeyView * vec4(place + 0.006 * facing, 1.0)).xyz;
    vec3 tilt = mat3(toKeyView) * facing;
    vec2 slope = tilt.xy / max(tilt.z, 0.2);
    float gaps = max(gapToCaster(seen, slope, vec2(0.0)), 0.0), found = sign(gaps);
    for (int index = 0; index < shadowSamples / 2; index++) {
      float gap = gapToCaster(seen, slope, 0.1 * inSpiral(index, shadowSamples / 2));
      gaps += max(gap, 0.0);
      found += step(0.0, gap);
    }
    float blur = 0.004 + 0.07 * gaps / max(found, 1.0), hidden = 0.0;
    for (int index = 0; index < shadowSamples && found > 0.0; index++) {
      hidden += step(0.0, gapToCaster(seen, slope, blur * inSpiral(index, shadowSamples)));
    }
    // The window's bars throw wide, soft shadows round the set.
    vec2 fromBar = abs(abs(mat2(0.94, 0.34, -0.34, 0.94) * seen.xy + vec2(0.1, 0.1)) - vec2(1.5, 1.75));
    float pane = smoothstep(0.0, 0.24, fromBar.x) * smoothstep(0.0, 0.24, fromBar.y);
    return (1.0 - hidden / float(shadowSamples)) * mix(1.0 - bars, 1.0, pane);
  }
  float skyAt(vec3 place, vec3 facing) {
    float hidden = 0.0;
    for (int index = 0; index < shadowSamples; index++) {
      vec2 spot = inSpiral(index, shadowSamples);
      float reach = 0.012 + 0.5 * dot(spot, spot) * dot(spot, spot);
      vec2 offset = reach * (normalize(spot) + 1.2 * facing.xz);
      float top = AWAY - 2.0 * AWAY * textureLod(skyDepths, (place.xz + offset) * vec2(1.0, -1.0) / SPAN + 0.5, 0.0).r;
      float uphill = max(-dot(facing.xz, offset), 0.0) / max(facing.y, 0.2);
      float rise = max(top - place.y - uphill - 0.012, 0.0) / reach;
      hidden += rise * rise / (1.0 + rise * rise) * (1.0 - smoothstep(14.0, 40.0, rise));
    }
    return 1.0 - min(1.25 * hidden / float(shadowSamples), 0.8) * smoothstep(-0.3, 0.0, facing.y);
  }`;

interface DepthView {
  readonly camera: OrthographicCamera;
  readonly target: WebGLRenderTarget;
}

function viewFrom(direction: Vector3, pixels: number): DepthView {
  const camera = new OrthographicCamera(-REACH, REACH, REACH, -REACH, 0, 2 * AWAY);
  camera.position.copy(direction).multiplyScalar(AWAY);
  camera.up.set(0, 0, -1);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  camera.layers.set(CASTERS);
  const depthTexture = new DepthTexture(pixels, pixels);
  return { camera, target: new WebGLRenderTarget(pixels, pixels, { format: RedFormat, depthTexture }) };
}

/** The fine tier's depth pictures of every solid mesh with `castShadow`: from the key light, and from straight above. */
export class ShadowMaps {
  readonly #key = viewFrom(TO_LIGHT, 2048);
  readonly #sky = viewFrom(new Vector3(0, 1, 0), 1024);
  readonly #depthOnly = new MeshBasicMaterial({ colorWrite: false });

  draw(renderer: WebGLRenderer, scene: Scene, samples: number): void {
    scene.traverseVisible((object) => {
      if (object instanceof Mesh) {
        object.layers[object.castShadow && !object.material.transparent ? 'enable' : 'disable'](CASTERS);
      }
    });
    scene.overrideMaterial = this.#depthOnly;
    for (const { camera, target } of [this.#key, this.#sky]) {
      renderer.setRenderTarget(target);
      renderer.render(scene, camera);
    }
    renderer.setRenderTarget(null);
    scene.overrideMaterial = null;
    LIGHT_UNIFORMS.toKeyView.value = this.#key.camera.matrixWorldInverse;
    LIGHT_UNIFORMS.keyDepths.value = this.#key.target.depthTexture;
    LIGHT_UNIFORMS.skyDepths.value = this.#sky.target.depthTexture;
    LIGHT_UNIFORMS.shadowSamples.value = samples;
  }

  /** Frees the maps on the graphics card. The next `draw` makes them again. */
  dispose(): void {
    this.#key.target.dispose();
    this.#sky.target.dispose();
    this.#depthOnly.dispose();
  }
}
