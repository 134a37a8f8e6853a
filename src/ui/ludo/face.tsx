import { blockFace } from '../block/face.ts';
import type { Face } from '../face.ts';

export const ludoFace: Face = blockFace;
