import type { BlockOptions } from '../../../rules/foldalatti/options.ts';
import { type Score, scoreOfEnd } from '../score.ts';
import type { Oracle } from '../search/alphaBeta.ts';
import type { Position } from '../search/position.ts';
import { quickRulesFor } from '../search/quickRules.ts';
import { tableFor } from './tableFor.ts';

/** What the table says of the real game: a forced end counts only if it comes within the turn limit. */
export function oracleFor(options: BlockOptions): Oracle | null {
  const table = tableFor(options);
  if (!table) {
    return null;
  }
  const { lastTurn } = quickRulesFor(options);
  return (position: Position): Score | null => {
    const turnsLeft = lastTurn - position.turns;
    const distance = table.distanceOf(position);
    if (distance !== 0 && Math.abs(distance) <= turnsLeft) {
      return scoreOfEnd(distance, position.turns + Math.abs(distance));
    }
    const lead = table.leadAtLimit(position, turnsLeft);
    return lead === null ? null : scoreOfEnd(lead, lastTurn);
  };
}
