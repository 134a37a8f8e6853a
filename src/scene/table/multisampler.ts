import {
  type Camera,
  Mesh,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';

const vertexShader = 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }';
const fragmentShader = `uniform sampler2D picture;
  void main() { gl_FragColor = vec4(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, 1.0); }`;

/** Draws single frames with smooth edges on a canvas that has no antialiasing, which cannot be switched on a live one. */
export class Multisampler {
  readonly #target = new WebGLRenderTarget(1, 1, { samples: 4, resolveDepthBuffer: false });
  readonly #copy = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { picture: { value: this.#target.texture } },
      depthTest: false,
    }),
  );

  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    this.#copy.frustumCulled = false;
    this.#target.setSize(renderer.domElement.width, renderer.domElement.height);
    renderer.setRenderTarget(this.#target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    renderer.render(this.#copy, camera);
  }

  dispose(): void {
    this.#target.dispose();
    this.#copy.geometry.dispose();
    this.#copy.material.dispose();
  }
}
