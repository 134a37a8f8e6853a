import type { Part } from '../glb.ts';
import { bar, block, boreHalf, slabs } from './block.ts';
import { racks } from './racks.ts';
import { stand } from './stand.ts';
import { token } from './token.ts';
import { pegs, rod, sideMarks } from './turnedParts.ts';

export function blockSet(): Part[] {
  return [block(), ...slabs(), boreHalf(), bar(), stand(), ...racks(), rod(), token(), ...pegs(), ...sideMarks()];
}
