import { stateShown } from '../../rules/ludo/lookBack.ts';
import { onlyRealMove } from '../../rules/ludo/sameResult.ts';
import type { PawnMove } from '../../rules/ludo/state.ts';
import type { LudoView } from '../../rules/ludo/view.ts';

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A pawn that can move, or a square that one can land on, as it lies on screen. */
export interface Target {
  readonly kind: 'pawn' | 'landing';
  /** The moves that it stands for, parted by spaces. */
  readonly moves: string;
  readonly box: Box;
}

export interface Pointer {
  readonly clientX: number;
  readonly clientY: number;
}

/** In pixels: out to the corners of a pawn's 44 px button, however small it is drawn. */
const FINGERTIP = 31;
/** A tap this evenly between two targets, in pixels, could mean either. */
const TOO_CLOSE = 3;

/** A landing square is not marked until it is aimed at, so it answers only to a tap on itself. */
function reachOf({ kind, box }: Target): number {
  const size = Math.max(box.width, box.height);
  return kind === 'pawn' ? Math.max(FINGERTIP, 0.8 * size) : 0.6 * size;
}

/** The target that a pointer means: the nearest one in reach, unless another move is about as near. */
export function targetAt(targets: readonly Target[], { clientX, clientY }: Pointer): Target | undefined {
  const gapTo = ({ box }: Target): number =>
    Math.hypot(box.left + box.width / 2 - clientX, box.top + box.height / 2 - clientY);
  const [nearest, ...others] = targets
    .filter((target) => gapTo(target) <= reachOf(target))
    .sort((one, other) => gapTo(one) - gapTo(other));
  const rival = others.find(({ moves }) => moves !== nearest?.moves);
  return nearest && rival && gapTo(rival) - gapTo(nearest) < TOO_CLOSE ? undefined : nearest;
}

// Which moves the page offers for a position, and what a tap on one of them does.

export type TapAnswer =
  | { readonly type: 'play'; readonly move: string }
  | { readonly type: 'pick'; readonly pawn: number }
  /** More than one pawn can land there. */
  | { readonly type: 'ask' }
  | { readonly type: 'dismiss' };

/** The moves of a view, shortest first. Where a pawn's moves all have the same result, only one is offered. */
export function movesToOffer(view: LudoView): PawnMove[] {
  if (!view.toMove) {
    return [];
  }
  const state = stateShown(view, view.toMove);
  const namesOf = (pawn: number): string[] => view.moves.filter((move) => move.pawn === pawn).map(({ move }) => move);
  const kept = [...new Set(view.moves.map(({ pawn }) => pawn))].flatMap(
    (pawn) => onlyRealMove(state, namesOf(pawn)) ?? namesOf(pawn),
  );
  return view.moves.filter(({ move }) => kept.includes(move)).sort((one, other) => one.count - other.count);
}

/** The pawn that has all of several moves, and so need not be picked. */
export function lonePawn([first, ...others]: readonly PawnMove[]): number | null {
  return first && others.length > 0 && others.every(({ pawn }) => pawn === first.pawn) ? first.pawn : null;
}

/** While a pawn is picked, only its landing squares play: any other tap changes the choice, or drops it. */
export function answerTap(
  kind: Target['kind'] | undefined,
  moves: readonly PawnMove[],
  picked: number | null,
): TapAnswer {
  const [first] = moves;
  if (!first || (picked !== null && kind === 'pawn' && (moves.length === 1 || first.pawn === picked))) {
    return { type: 'dismiss' };
  }
  if (moves.length === 1) {
    return { type: 'play', move: first.move };
  }
  return lonePawn(moves) === null ? { type: 'ask' } : { type: 'pick', pawn: first.pawn };
}
