import { type Bores, type Colour, holesOnTop, topOf } from './bores.ts';
import { type Hole, NEIGHBOURS } from './holes.ts';

/** The top pegs of a colour whose group has no empty hole beside it. */
export function encircledHoles(bores: Bores, colour: Colour): Hole[] {
  const pegs = holesOnTop(bores, colour);
  const free = pegs.filter((hole) => NEIGHBOURS[hole].some((beside) => bores[beside].length === 0));
  // The list grows as it is walked: freedom spreads through a group.
  for (const hole of free) {
    for (const beside of NEIGHBOURS[hole]) {
      if (topOf(bores[beside]) === colour && !free.includes(beside)) {
        free.push(beside);
      }
    }
  }
  return pegs.filter((hole) => !free.includes(hole));
}
