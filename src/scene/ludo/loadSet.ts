import modelUrl from '../../../models/ludo/set.glb?url';
import { type Model, modelLoader } from '../table/model.ts';
import { once } from '../table/useLoaded.ts';
import { boardPicture, safeSquaresPicture } from './pictures.ts';

export interface LudoSet {
  readonly model: Model;
  readonly board: HTMLImageElement;
  readonly safeSquares: HTMLImageElement;
}

const loadModel = modelLoader(modelUrl);

async function loadPicture(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

export const loadSet = once(async (): Promise<LudoSet> => {
  const [model, board, safeSquares] = await Promise.all([
    loadModel(),
    loadPicture(boardPicture),
    loadPicture(safeSquaresPicture),
  ]);
  return { model, board, safeSquares };
});
