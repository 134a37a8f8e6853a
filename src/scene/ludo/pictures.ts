import board52 from '../../../models/ludo/board.svg?url';
import board40 from '../../../models/ludo/familyBoard.svg?url';
import safeSquares from '../../../models/ludo/safeSquares.svg?url';
import type { HouseRules } from '../../rules/ludo/options.ts';
import { trackOf } from '../../rules/ludo/track.ts';

/** The addresses of the boards' paint. */
export const PICTURES = { board52, board40, safeSquares };
export type Picture = keyof typeof PICTURES;

/** What is painted on the board of a game, from the lowest coat up. */
export function coatsOf(rules: Pick<HouseRules, 'board' | 'safeSquares'>): Picture[] {
  const board = `board${trackOf(rules).squares}` as const;
  return rules.safeSquares ? [board, 'safeSquares'] : [board];
}
