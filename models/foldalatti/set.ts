import type { Part } from '../glb.ts';
import { bar, block } from './block.ts';
import { stand } from './stand.ts';
import { pegs, rod } from './turnedParts.ts';

export function blockSet(): Part[] {
  return [block(), bar(), stand(), rod(), ...pegs()];
}
