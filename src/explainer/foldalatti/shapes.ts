// What the reader can ask of the top face: where a shape fits, and what belongs to a group.
import { topOf } from '../../rules/foldalatti/bores.ts';
import { type Hole, NEIGHBOURS } from '../../rules/foldalatti/holes.ts';
import { placementsOf, type Shape } from '../../rules/foldalatti/patterns.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';

/** Every way in which a shape fits, in an order that is the same whichever of them is given. One hole is no shape. */
export function waysToFit(shape: Shape): readonly Shape[] {
  return shape.length < 2 ? [] : placementsOf([shape]).toSorted((one, other) => one.join().localeCompare(other.join()));
}

export interface Group {
  readonly pegs: readonly Hole[];
  /** The empty holes beside it. With none it is encircled. */
  readonly open: readonly Hole[];
}

/** The group of the top peg in a hole. */
export function groupAt(bores: BlockView['bores'], hole: Hole): Group {
  const pegs = [hole];
  // The list grows as it is walked.
  for (const peg of pegs) {
    pegs.push(...NEIGHBOURS[peg].filter((next) => topOf(bores[next]) === topOf(bores[hole]) && !pegs.includes(next)));
  }
  const beside = new Set(pegs.flatMap((peg) => NEIGHBOURS[peg]));
  return { pegs, open: [...beside].filter((next) => bores[next].length === 0) };
}
