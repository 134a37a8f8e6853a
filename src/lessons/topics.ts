import type { Mode } from '../rules/foldalatti/modes.ts';

export type Variation = 'noRepeat' | 'turning';

export type HouseRule =
  | 'sixAgain'
  | 'sum'
  | 'split'
  | 'stopShort'
  | 'share'
  | 'blockade'
  | 'safeStart'
  | 'safeSquares'
  | 'exact'
  | 'bounce'
  | 'teams'
  | 'playOn';

/** Whatever "Show me" can play on the table. */
export type Topic = Mode | Variation | HouseRule;
