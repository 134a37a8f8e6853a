// Every length of the set, in scene units of 10 cm. The cloth is the plane y = 0.

export const SQUARE = 0.2;
const SQUARES_ACROSS = 15;

export const BOARD = { width: (SQUARES_ACROSS + 0.7) * SQUARE, thickness: 0.12, corner: 0.14, ease: 0.025 } as const;

export const PAWN = { height: 0.285, footRadius: 0.084, headRadius: 0.072, markRadius: 0.047 } as const;

/** Large, so that it reads on a phone. */
export const DIE = { size: 0.3, rounding: 0.042, pipRadius: 0.029, pipSpacing: 0.076, pipDepth: 0.012 } as const;

/** The dice have a tray of their own, so that they never hide a pawn or land on one. Lengths are inner ones. */
export const TRAY = {
  length: 1.6,
  width: 0.62,
  wall: 0.045,
  depth: 0.11,
  floor: 0.04,
  corner: 0.06,
  gap: 0.05,
} as const;
