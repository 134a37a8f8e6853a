import { BORE_DEPTH } from '../rules/foldalatti/bores.ts';
import { columnOf, HOLES, rowOf } from '../rules/foldalatti/holes.ts';
import { BLOCK, BORE, PEG, RAMP, ROD, STAND } from '../scene/foldalatti/dimensions.ts';

/** The lengths of a real set, in mm. A bore has no diameter here, as its fit can only be found by trying. */
export interface Sizes {
  readonly dowel: number;
  readonly pegLength: number;
  /** `margin` runs from an edge to the nearest centre, and `pitch` from centre to centre. */
  readonly block: { readonly width: number; readonly height: number; readonly margin: number; readonly pitch: number };
  readonly rod: { readonly diameter: number; readonly length: number };
  /**
   * It is cut from one `board`, and is as deep as the block. Two supports carry the block, `gap` apart, and a taller
   * cheek outside each keeps it from slipping off. A low back braces them, and props up a slope of card.
   */
  readonly stand: {
    readonly board: number;
    readonly width: number;
    readonly gap: number;
    readonly support: number;
    readonly cheek: number;
    readonly back: number;
  };
  readonly tray: { readonly width: number; readonly length: number };
}

/** The dowel that gives the set the size that it has in the scene, where 1 is 100 mm. */
export const SCENE_DOWEL = Math.round(200 * PEG.radius);

/** What timber yards sell. */
const STOCK_DOWELS = [4, 5, 6, 8, 10, 12, 14, 16, 18];
const STOCK_BOARDS = [3, 4, 5, 6, 8, 10, 12];

/** The block lifts out from between the cheeks, and the slope from between the supports. */
export const PLAY = 1;
/** What is left of the rod to hold when its tip is through the block. */
const GRIP = 30;

function nearest(stock: readonly number[], wanted: number): number {
  return stock.reduce((best, size) => (Math.abs(size - wanted) < Math.abs(best - wanted) ? size : best));
}

const scaleFor = (dowel: number): number => dowel / (2 * PEG.radius);

/** The scene's bore at this scale. A real peg would drop through it. */
export function looseBoreFor(dowel: number): number {
  return 2 * BORE.radius * scaleFor(dowel);
}

/** The scene's proportions in whole millimetres. Sums are made of the rounded lengths, so that the parts fit. */
export function sizesFor(dowel: number): Sizes {
  // Cutting the noise off first lets an exact half always round up.
  const real = (length: number): number => Math.round(Number((length * scaleFor(dowel)).toFixed(6)));
  const pegLength = real(PEG.length);
  const [margin, pitch] = [real(BLOCK.width / 2 - BLOCK.pitch), real(BLOCK.pitch)];
  const block = { width: 2 * (margin + pitch), height: BORE_DEPTH * pegLength, margin, pitch };
  const board = nearest(STOCK_BOARDS, (BLOCK.width / 2 - STAND.inner) * scaleFor(dowel));
  const support = real(STAND.height);
  const stand = {
    board,
    width: block.width + PLAY + 2 * board,
    gap: block.width + PLAY - 2 * board,
    support,
    cheek: support + Math.round(pegLength / 2),
    back: real(RAMP.top),
  };
  const rod = {
    diameter: nearest(STOCK_DOWELS, 2 * ROD.radius * scaleFor(dowel)),
    length: Math.max(real(ROD.length), block.height + GRIP),
  };
  // The tray reaches a block's width beyond the stand, which is room for all that the rod drives out.
  const tray = { width: stand.width + 2 * PLAY, length: 2 * block.width };
  return { dowel, pegLength, block, rod, stand, tray };
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The bores' centres in the order of `HOLES`, from the block's far left corner. */
export function centresOf({ margin, pitch, width }: Sizes['block']): Point[] {
  return HOLES.map((hole) => ({ x: margin + columnOf(hole) * pitch, y: width - margin - rowOf(hole) * pitch }));
}
