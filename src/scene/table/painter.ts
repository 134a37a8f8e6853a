import type { Camera, Scene, WebGLRenderer } from 'three';
import type { Graphics } from './graphics.ts';
import { LIGHT_UNIFORMS } from './lighting.ts';
import { Multisampler } from './multisampler.ts';
import { ShadowMaps } from './shadowMaps.ts';
import type { Tier } from './tableState.ts';

/** A `rough` frame is one in motion with fewer pixels than the screen has. */
export type FrameKind = 'rough' | 'moving' | 'still';

/** How many samples of the fine tier's shadows a pixel takes. */
const SHADOW_SAMPLES = {
  hardware: { rough: 6, moving: 12, still: 32 },
  software: { rough: 2, moving: 4, still: 14 },
} as const;

/** Draws one frame: the shadow maps if the tier has any, and then the scene. */
export class Painter {
  readonly #software: boolean;
  readonly #shadowMaps = new ShadowMaps();
  readonly #multisampler = new Multisampler();

  constructor(graphics: Graphics) {
    this.#software = graphics === 'software';
  }

  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera, tier: Tier, kind: FrameKind): void {
    LIGHT_UNIFORMS.rough.value = kind === 'rough';
    if (tier === 'fine') {
      this.#shadowMaps.draw(renderer, scene, SHADOW_SAMPLES[this.#software ? 'software' : 'hardware'][kind]);
    }
    if (kind === 'still' && this.#software) {
      this.#multisampler.draw(renderer, scene, camera);
    } else {
      renderer.render(scene, camera);
    }
  }

  dispose(): void {
    this.#shadowMaps.dispose();
    this.#multisampler.dispose();
  }
}
