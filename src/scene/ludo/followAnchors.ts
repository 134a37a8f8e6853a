import type { Camera } from 'three';
import type { PawnMove } from '../../rules/ludo/state.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import { moveAnchor, type Spot } from '../table/anchors.ts';
import type { Size } from '../table/freeArea.ts';
import { cellsAround, project, spotAround } from '../table/projection.ts';
import { countAnchor, pawnAnchor, placeAnchor, reachAnchor } from './anchorNames.ts';
import { PAWN, SQUARE } from './dimensions.ts';
import { layoutOf } from './layouts.ts';
import { onBoard } from './placing.ts';
import { restingPawns } from './restingPawns.ts';
import { type Point, placePoint } from './squares.ts';

const FINGERTIP = 44;

/** Tells the page where the mover's pawns and their landing squares lie on screen, and the squares of a counted walk. */
export function followAnchors(view: LudoView, camera: Camera, size: Size, counted?: PawnMove): void {
  const around = ([x, z]: Point, radius: number, height: number): Spot =>
    spotAround(
      [onBoard([x - radius, z]), onBoard([x + radius, z]), onBoard([x, z + radius]), onBoard([x, z - radius], height)],
      camera,
      size,
    );

  const layout = layoutOf(view.options);
  for (const { colour, to, captures } of view.moves) {
    // A tap on the pawn that would be captured means its square.
    const height = captures.length > 0 ? PAWN.height * layout.scale * 0.9 : 0;
    moveAnchor(placeAnchor(colour, to), around(placePoint(layout, colour, to), layout.scale / 2, height));
  }
  counted?.path.forEach((place, index) => {
    moveAnchor(countAnchor(index + 1), around(placePoint(layout, counted.colour, place), layout.scale / 2, 0));
  });
  const allResting = restingPawns(view).filter(({ colour }) => colour === view.colour);
  for (const resting of allResting) {
    const { point, scale } = resting;
    moveAnchor(pawnAnchor(resting), around(point, (PAWN.footRadius / SQUARE) * scale, PAWN.height * scale * 0.9));
  }
  const movable = allResting.filter((resting) => view.moves.some(({ pawn }) => pawn === resting.pawn));
  const centres = movable.map(({ point, scale }) => project(onBoard(point, PAWN.height * scale * 0.45), camera, size));
  const cells = cellsAround(centres, Math.max(FINGERTIP, around([0, 0], 0.7 * layout.scale, 0).width));
  for (const [index, resting] of movable.entries()) {
    const cell = cells[index];
    if (cell) {
      moveAnchor(reachAnchor(resting), cell);
    }
  }
}
