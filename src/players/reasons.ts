/** The keys under `advice.reason`. */
export type BlockReason =
  | 'opening'
  | 'pass'
  | 'rod'
  | 'turning'
  | 'winsNow'
  | 'lookWins'
  | 'winsNext'
  | 'winsIn'
  | 'captiveWinsIn'
  | 'safeWinsIn'
  | 'winsCount'
  | 'winsByLimit'
  | 'takesCaptive'
  | 'knocksOut'
  | 'encircles'
  | 'pegComesBack'
  | 'keepsSafe'
  | 'blocks'
  | 'threatens'
  | 'gainsUnderneath'
  | 'waits'
  | 'holdsDraw'
  | 'promising'
  | 'bestDefence'
  | 'bestChance'
  | 'setUp'
  | 'solvesIn'
  | 'lookSolves';

const LUDO_REASONS = ['capture', 'escape', 'enter', 'house', 'safe', 'blockade', 'advance', 'only'] as const;

/** The keys under `advice.ludo`. */
export type LudoReason = (typeof LUDO_REASONS)[number];

export type Reason = BlockReason | LudoReason;

function isLudoReason(reason: Reason): reason is LudoReason {
  return LUDO_REASONS.some((known) => known === reason);
}

/** The text for a hint in either game: `t(adviceKeyOf(hint.reason), { count: hint.count })`. */
export function adviceKeyOf(reason: Reason): `advice.reason.${BlockReason}` | `advice.ludo.${LudoReason}` {
  return isLudoReason(reason) ? `advice.ludo.${reason}` : `advice.reason.${reason}`;
}
