import { DataTexture, LinearFilter, LinearMipmapNearestFilter, MathUtils, RedFormat, RepeatWrapping } from 'three';

// The textures are computed, not fetched. They repeat, and are the same on every visit.

const LATTICE = 512;
const RANDOM = Float32Array.from({ length: LATTICE * 64 }, (_, index) => MathUtils.seededRandom(index * 7919));

/** Smooth noise from 0 to 1, with this many cells across and along the unit square. */
function noise(u: number, v: number, across: number, along: number): number {
  const [x, y] = [Math.floor(u * across), Math.floor(v * along)];
  const at = (column: number, row: number): number =>
    RANDOM[((row % along) * (LATTICE + 37) + (column % across)) % RANDOM.length] ?? 0;
  const right = MathUtils.smoothstep(u * across - x, 0, 1);
  return MathUtils.lerp(
    MathUtils.lerp(at(x, y), at(x + 1, y), right),
    MathUtils.lerp(at(x, y + 1), at(x + 1, y + 1), right),
    MathUtils.smoothstep(v * along - y, 0, 1),
  );
}

export function greyTexture(width: number, height: number, greyAt: (u: number, v: number) => number): DataTexture {
  const greys = new Uint8ClampedArray(width * height);
  for (let index = 0; index < greys.length; index++) {
    greys[index] = 255 * greyAt((index % width) / width, Math.floor(index / width) / height);
  }
  const texture = new DataTexture(new Uint8Array(greys.buffer), width, height, RedFormat);
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  // One level, not a blend of two: half the work for software WebGL.
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

const RINGS = 26;
let rings: DataTexture | undefined;
let pores: DataTexture | undefined;

/** How dark the wood is in a cut from a log's pith outwards (u) and along its length (v). */
export function ringTexture(): DataTexture {
  rings ??= greyTexture(1024, 96, (u, v) => {
    const years =
      u * RINGS +
      1.8 * noise(u, 0, 9, 1) +
      0.7 * noise(u, 0, 19, 1) +
      1.7 * noise(u, v, 3, 4) +
      0.4 * noise(u, v, 7, 11) +
      0.12 * noise(u, v, 20, 32);
    const season = years % 1;
    // Wood darkens slowly through the summer, and starts pale again in spring.
    const lateWood = season ** 3.5 * (1 - MathUtils.smoothstep(season, 0.9, 1));
    return lateWood * (0.55 + 0.75 * noise(u, v, 13, 3)) + 0.3 * noise(u, v, 5, 2);
  });
  return rings;
}

/** A cut across the log's vessels: scattered specks among fine fibres. */
export function poreTexture(): DataTexture {
  pores ??= greyTexture(256, 256, (u, v) => 0.75 * noise(u, v, 256, 256) ** 6 + 0.14 * noise(u, v, 96, 96));
  return pores;
}

const THREADS = 64;

/** Linen: threads of uneven thickness, over and under. */
export function weaveTexture(): DataTexture {
  return greyTexture(256, 256, (u, v) => {
    const crossing = Math.sin(u * THREADS * Math.PI) * Math.sin(v * THREADS * Math.PI);
    return 0.5 + 0.2 * crossing + 0.3 * (noise(u, v, THREADS * 2, 16) - noise(u, v, 16, THREADS * 2));
  });
}
