import type { Part } from '../glb.ts';
import { board, familyBoard, felt, tray } from './board.ts';
import { die } from './die.ts';
import { pawns } from './pawn.ts';

export function ludoSet(): Part[] {
  return [board(), familyBoard(), tray(), felt(), die(), ...pawns()];
}
