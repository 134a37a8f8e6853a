import { blockSet } from './foldalatti/set.ts';
import type { Part } from './glb.ts';
import { familyBoardPaint } from './ludo/familyPaintwork.ts';
import { boardPaint, safeSquarePaint } from './ludo/paintwork.ts';
import { ludoSet } from './ludo/set.ts';

/** Each model file, by its path in this folder, and the script that makes its parts. */
export const SETS: Readonly<Record<string, () => Part[]>> = {
  'foldalatti/set.glb': blockSet,
  'ludo/set.glb': ludoSet,
};

/** Each picture that is painted on a part, likewise. */
export const PICTURES: Readonly<Record<string, () => string>> = {
  'ludo/board.svg': boardPaint,
  'ludo/familyBoard.svg': familyBoardPaint,
  'ludo/safeSquares.svg': safeSquarePaint,
};
