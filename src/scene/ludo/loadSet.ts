import modelUrl from '../../../models/ludo/set.glb?url';
import { type Model, modelLoader } from '../table/model.ts';
import { once } from '../table/useLoaded.ts';
import { PICTURES, type Picture } from './pictures.ts';

export interface LudoSet {
  readonly model: Model;
  readonly pictures: Readonly<Record<Picture, HTMLImageElement>>;
}

const loadModel = modelLoader(modelUrl);

async function loadPicture(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

export const loadSet = once(async (): Promise<LudoSet> => {
  const [model, board52, board40, safeSquares] = await Promise.all([
    loadModel(),
    loadPicture(PICTURES.board52),
    loadPicture(PICTURES.board40),
    loadPicture(PICTURES.safeSquares),
  ]);
  return { model, pictures: { board52, board40, safeSquares } };
});
