import { type Pattern, THREE_IN_A_ROW } from '../../../rules/foldalatti/patterns.ts';

/** From easy to hard: fewer placements, then more pegs. */
export const PATTERN_NAMES = ['pair', 'corner', 'row', 'square', 'corners', 'cross', 'horseshoe'] as const;

export const READY_PATTERNS: Readonly<Record<(typeof PATTERN_NAMES)[number], Pattern>> = {
  pair: [['a1', 'b1']],
  corner: [['a1', 'b1', 'a2']],
  row: THREE_IN_A_ROW,
  square: [['a1', 'b1', 'a2', 'b2']],
  corners: [['a1', 'c1', 'a3', 'c3']],
  cross: [['b1', 'a2', 'b2', 'c2', 'b3']],
  horseshoe: [['a3', 'a2', 'a1', 'b1', 'c1', 'c2', 'c3']],
};
