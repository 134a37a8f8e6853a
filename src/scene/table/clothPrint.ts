import { type DataTexture, LinearMipmapLinearFilter, MathUtils } from 'three';
import { greyTexture } from './textures.ts';

/** A dab of the printing block: its middle, its two radii and its lean. The tile is 1 by 1, and y runs to the hem. */
type Dab = readonly [x: number, y: number, across: number, along: number, lean: number];

const PIXELS = 128;

function dots(count: number, radius: number, at: (share: number) => readonly [number, number]): Dab[] {
  return Array.from({ length: count + 1 }, (_, index): Dab => [...at(index / count), radius, radius, 0]);
}

/** The right half of a tile: a tulip under a dotted arch, and a flower between one tulip and the next. */
function halfTile(): Dab[] {
  const arch = (share: number): [number, number] => [
    0.5 * Math.sin((share * Math.PI) / 2),
    0.44 - 0.36 * Math.cos((share * Math.PI) / 2),
  ];
  const flower = (share: number): [number, number] => [
    0.5 - 0.06 * Math.sin(share * Math.PI),
    0.63 + 0.06 * Math.cos(share * Math.PI),
  ];
  return [
    [0, 0.33, 0.042, 0.125, 0],
    [0.088, 0.375, 0.034, 0.115, 0.42],
    [0, 0.62, 0.011, 0.13, 0],
    [0.125, 0.64, 0.028, 0.125, 0.9],
    ...dots(8, 0.018, arch),
    ...dots(3, 0.021, flower),
    ...dots(6, 0.017, (share) => [share / 2, 0.83]),
    [0, 0.91, 9, 0.011, 0],
  ];
}

/** The white border of a blue-dyed cloth, as the dyers of Hungary print it. */
export function printTexture(): DataTexture {
  const dabs = halfTile();
  const texture = greyTexture(PIXELS, PIXELS, (u, v) =>
    dabs.reduce((white, [x, y, across, along, lean]) => {
      const right = Math.abs(u - 0.5) - x;
      const down = v - y;
      const sideways = (right * Math.cos(lean) + down * Math.sin(lean)) / across;
      const lengthways = (down * Math.cos(lean) - right * Math.sin(lean)) / along;
      const inside = (1 - Math.sqrt(sideways ** 2 + lengthways ** 2)) * Math.min(across, along);
      return Math.max(white, MathUtils.clamp(0.5 + inside * PIXELS, 0, 1));
    }, 0),
  );
  // It goes out of focus by degrees.
  return Object.assign(texture, { minFilter: LinearMipmapLinearFilter });
}
