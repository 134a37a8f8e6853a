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
