import { type BlockTypes, foldalatti } from '../../rules/foldalatti/game.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { type Replayed, replay } from '../../rules/record/replay.ts';

export function replayed(record: GameRecord): Replayed<BlockTypes> {
  const result = replay(foldalatti, record);
  if (!result.ok) {
    throw new Error(`The computer was handed a record that cannot be replayed: ${JSON.stringify(result.error)}`);
  }
  return result.value;
}

/** The position before each move, and the last one as it stood before any resignation. */
export function positionsOf({ resigned: _, ...record }: GameRecord): readonly BlockState[] {
  return replayed(record).states;
}
