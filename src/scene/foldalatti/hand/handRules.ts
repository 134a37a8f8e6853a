import type { Colour } from '../../../rules/foldalatti/bores.ts';
import type { Hole } from '../../../rules/foldalatti/holes.ts';

/** What the page lets a hand do. The scene knows no rule: it asks for moves, and acts them out if they come. */
export interface HandRules {
  /** Whether a peg may be lifted from a colour's pile. If not, the page says why. */
  lift(colour: Colour): boolean;
  pickUpPeg(): void;
  /** Whether such a push would be played. It only shapes how the peg hangs over the hole. */
  accepts(hole: Hole, colour: Colour): boolean;
  /** A peg is let go over a hole. The page plays the push, or says why not. */
  push(hole: Hole, colour: Colour): void;
  /** The rod is driven into a hole. The page plays that, or says why not. */
  plunge(hole: Hole): void;
}

/** Seconds that a thing waits at its hole for the move that was asked for. */
export const PATIENCE = 1.5;
