import type { Part } from '../glb.ts';
import { bar, block, slabs } from './block.ts';
import { stand } from './stand.ts';
import { token } from './token.ts';
import { pegs, rod } from './turnedParts.ts';

export function blockSet(): Part[] {
  return [block(), ...slabs(), bar(), stand(), rod(), token(), ...pegs()];
}
