import type { Random } from '../../src/players/ludo/levels.ts';
import { SEATS } from '../../src/rules/ludo/board.ts';
import { type LudoOptions, readLudoOptions } from '../../src/rules/ludo/options.ts';
import { RULE_TABLE } from '../../src/rules/ludo/ruleTable.ts';
import type { BoardId } from '../../src/rules/ludo/track.ts';
import { pick } from './playOut.ts';

/** Random seats and house rules, but for those that are `fixed`. The game has four pawns, and ends with its winner. */
export function anyMix(board: BoardId, random: Random, fixed: Partial<LudoOptions> = {}): LudoOptions {
  const players = pick([SEATS, SEATS, SEATS.slice(1), SEATS.slice(2), ['red', 'yellow']], random);
  const { pawns: _pawns, ...drawn } = RULE_TABLE;
  const rules = Object.entries(drawn).map(([option, { values }]) => [option, pick<unknown>(values, random)]);
  const read = readLudoOptions({ ...Object.fromEntries(rules), players, board, playOn: false, ...fixed });
  return read.ok ? read.value : anyMix(board, random, fixed);
}
