import { type Matrix4, Vector3 } from 'three';
import type { PawnMove } from '../../rules/ludo/state.ts';
import { isSharedHouse } from '../../rules/ludo/track.ts';
import type { Grab, Grabber } from '../table/grabs.ts';
import { type Pointer, pointAt, velocityAt } from '../table/pointer.ts';
import { BOARD, DIE, PAWN, SQUARE, TRAY } from './dimensions.ts';
import { diceArea } from './flickedThrow.ts';
import type { Held } from './hand.ts';
import { DICE_HELD_AT, HeldDice } from './heldDice.ts';
import { HeldPawn } from './heldPawn.ts';
import { layoutOf } from './layouts.ts';
import type { Pieces } from './pieces.ts';
import { onBoard } from './placing.ts';
import { type RestingPawn, restingPawns, slotOf } from './restingPawns.ts';
import { placeNear, placePoint } from './squares.ts';

/** What a hand may do at this moment, and whom it tells. */
export interface HandMoves {
  readonly mayRoll: boolean;
  readonly moves: readonly PawnMove[];
  onRoll(): void;
  /** Someone tried to pick up dice that may not be rolled. */
  onRollRefused(): void;
  /** A pawn was put on a landing square. Split dice may give it several moves that end there. */
  onMove(moves: readonly PawnMove[]): void;
  /** A pawn was let go anywhere else but where it stood: on this place of its own way, if on any. */
  onMisplaced(pawn: RestingPawn, place: number | null): void;
}

/** A pawn that can move answers within this many pixels, however small it is drawn. */
const FINGERTIP = 22;

/** Once a cue has taken the thing out of the hand, the rest of the drag does nothing. */
function grabOf({ hand }: Pieces, held: Held, move: (pointer: Pointer) => void, release: Grab['release']): Grab {
  return {
    move: (pointer) => hand.held === held && move(pointer),
    release(pointer): void {
      if (hand.held === held) {
        move(pointer);
        release(pointer);
      }
    },
    cancel: () => hand.held === held && hand.putBack(),
  };
}

/** Any pawn of a yard, or of a pair, stands for the one that the rules would move. */
function movesOf({ colour, place }: RestingPawn, moves: readonly PawnMove[]): PawnMove[] {
  return moves.filter((move) => move.colour === colour && move.from === place);
}

function pawnUnder(pieces: Pieces, { ray, rayBeside }: Pointer, moves: readonly PawnMove[]): RestingPawn | undefined {
  const fingertip = pointAt(ray, BOARD.thickness).distanceTo(pointAt(rayBeside(FINGERTIP, 0), BOARD.thickness));
  const allResting = restingPawns(pieces.view).map((resting) => {
    const height = PAWN.height * resting.scale;
    const gap = Math.sqrt(
      Math.abs(ray.distanceSqToSegment(onBoard(resting.point), onBoard(resting.point, height * 0.8))),
    );
    const own = PAWN.footRadius * resting.scale * 1.15;
    return { resting, share: gap / (movesOf(resting, moves).length > 0 ? Math.max(own, fingertip) : own) };
  });
  return allResting.filter(({ share }) => share < 1).sort((one, other) => one.share - other.share)[0]?.resting;
}

function grabPawn(pieces: Pieces, resting: RestingPawn, latest: () => HandMoves): Grab | null {
  const figure = pieces.pawns.get(slotOf(resting));
  if (!figure) {
    return null;
  }
  const layout = layoutOf(pieces.view.options);
  const landings = movesOf(resting, latest().moves).map((move) => ({
    move,
    point: onBoard(placePoint(layout, move.colour, move.to)),
    isHouse: isSharedHouse(layout.track, move.to),
  }));
  const held = pieces.hand.take(() => new HeldPawn(figure, landings, onBoard([layout.scale, 0]).x));
  const move = ({ ray }: Pointer): void => held.moveTo(pointAt(ray, BOARD.thickness));
  return grabOf(pieces, held, move, ({ ray }) => {
    if (held.over.length === 1) {
      pieces.hand.offer(new Vector3());
    } else {
      pieces.hand.putBack();
    }
    if (held.over.length > 0) {
      latest().onMove(held.over);
      return;
    }
    const { x, z } = pointAt(ray, BOARD.thickness).divideScalar(SQUARE);
    const place = placeNear(layout, resting.colour, [x, z]);
    if (place !== resting.place) {
      latest().onMisplaced(resting, place);
    }
  });
}

function grabDice(pieces: Pieces, felt: Matrix4, latest: () => HandMoves): Grab | null {
  if (!latest().mayRoll) {
    latest().onRollRefused();
    return null;
  }
  const held = pieces.hand.take(() => new HeldDice(pieces, felt));
  const { min, max } = diceArea(felt).expandByScalar(-DIE.size * 0.9 * pieces.dice.length);
  const move = ({ ray }: Pointer): void => held.moveTo(pointAt(ray, DICE_HELD_AT).clamp(min, max).setY(DICE_HELD_AT));
  return grabOf(pieces, held, move, (pointer) => {
    // A quick flick may be over before a frame has lifted them.
    held.advance(Number.POSITIVE_INFINITY);
    pieces.hand.offer(velocityAt(pointer, DICE_HELD_AT));
    latest().onRoll();
  });
}

function isOverTray({ ray, element }: Pointer, felt: Matrix4): boolean {
  const { x, z } = pointAt(ray, TRAY.floor + TRAY.depth).applyMatrix4(felt.clone().invert());
  return element?.dataset.grab === 'die' || (Math.abs(x) < TRAY.length / 2 && Math.abs(z) < TRAY.width / 2);
}

/** Offers the pawns and the dice to the hand. Nothing can be picked up while a move is being acted. */
export function piecesGrabber(pieces: Pieces, felt: Matrix4, latest: () => HandMoves): Grabber {
  return (pointer) => {
    const resting = pawnUnder(pieces, pointer, latest().moves);
    if (resting) {
      return () => (pieces.atRest ? grabPawn(pieces, resting, latest) : null);
    }
    return isOverTray(pointer, felt) ? () => (pieces.atRest ? grabDice(pieces, felt, latest) : null) : null;
  };
}
