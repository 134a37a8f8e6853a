import { useMemo } from 'react';
import { CanvasTexture, LinearMipmapNearestFilter, type Texture } from 'three';
import { type Finish, makeFinish, useDisposed, type Wood } from '../table/materials.ts';
import { type Tier, useTable } from '../table/tableState.ts';
import { BOARD } from './dimensions.ts';

const MAPLE: Wood = { pale: '#e2be8c', dark: '#b5834e', along: 'x', fromPith: [0.5, 2.4], closeness: 0.75 };

function paintTexture(coats: readonly HTMLImageElement[], tier: Tier): Texture {
  const canvas = document.createElement('canvas');
  const size = Math.min(screen.width, screen.height) * devicePixelRatio > 900 ? 2048 : 1024;
  canvas.width = size;
  canvas.height = size;
  // Drawn in memory: it is read once, and a canvas on the graphics card would be lost with the context.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  for (const coat of coats) {
    context?.drawImage(coat, 0, 0, size, size);
  }
  const texture = new CanvasTexture(canvas);
  texture.flipY = false;
  texture.premultiplyAlpha = true;
  if (tier === 'cheap') {
    texture.minFilter = LinearMipmapNearestFilter;
  } else {
    texture.anisotropy = 8;
  }
  return texture;
}

/** The paint is thin, so the grain shows through it. Its sRGB is undone by a cubic, which software WebGL can afford. */
function paintedFinish(tier: Tier, paint: Texture): Finish {
  const material = makeFinish(tier, MAPLE);
  const addWood = material.onBeforeCompile;
  material.customProgramCacheKey = () => 'painted wood';
  material.onBeforeCompile = (shader, renderer) => {
    addWood(shader, renderer);
    shader.uniforms.paint = { value: paint };
    shader.vertexShader = `varying vec2 onPaint;\n${shader.vertexShader}`.replace(
      '#include <project_vertex>',
      `#include <project_vertex>\nonPaint = position.xz / ${BOARD.width.toFixed(3)} + 0.5;`,
    );
    shader.fragmentShader = `uniform sampler2D paint; varying vec2 onPaint;\n${shader.fragmentShader}`.replace(
      '#include <alphamap_fragment>',
      `vec4 coat = texture2D(paint, onPaint, -0.6);
      vec3 pigment = coat.rgb * (coat.rgb * (coat.rgb * 0.305 + 0.682) + 0.013);
      diffuseColor.rgb = diffuseColor.rgb * (1.0 - coat.a) + pigment * (0.68 + 0.55 * diffuseColor.g);`,
    );
  };
  return material;
}

/** The board's material: maple under these pictures. Memoise them. */
export function usePaintedWood(coats: readonly HTMLImageElement[]): Finish {
  const tier = useTable((state) => state.tier);
  const paint = useDisposed(useMemo(() => paintTexture(coats, tier), [coats, tier]));
  return useDisposed(useMemo(() => paintedFinish(tier, paint), [tier, paint]));
}
