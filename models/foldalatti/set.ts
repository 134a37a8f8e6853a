import type { Part } from '../glb.ts';
import { block } from './block.ts';
import { stand } from './stand.ts';
import { pegs, rod } from './turnedParts.ts';

export function blockSet(): Part[] {
  return [block(), stand(), rod(), ...pegs()];
}
