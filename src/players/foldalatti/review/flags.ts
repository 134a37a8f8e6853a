import { seatOf } from '../../../rules/foldalatti/play.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import { oldestOf } from './buried.ts';
import { type FaultTest, faultTestsFor } from './faults.ts';
import type { BlockFlag } from './findings.ts';
import type { Lines } from './lines.ts';

/** In turns. */
const STRAIGHT_AWAY = 2;

/** A move of the record, with the position before it. */
export interface Turn {
  readonly index: number;
  readonly state: BlockState;
  readonly move: string;
}

export interface Contrast {
  readonly better: string;
  readonly test?: FaultTest;
}

/** Every fault that the played move has and one of the better moves has not, the most telling first. */
export function contrastsOf({ state, move }: Turn, betters: readonly string[]): Required<Contrast>[] {
  return faultTestsFor(state).flatMap((test) => {
    const better = test.isIn(state, move) ? betters.find((other) => !test.isIn(state, other)) : undefined;
    return better === undefined ? [] : [{ better, test }];
  });
}

export function flagOf(
  record: GameRecord,
  { index, state, move }: Turn,
  { better, test }: Contrast,
  { lines, takings, turns }: Lines,
  verdicts: Pick<BlockFlag, 'cost' | 'played' | 'better'>,
): BlockFlag {
  const isHidden = record.view === 'memory';
  const blamesPegs = isHidden && (!test?.isSlight || (turns <= STRAIGHT_AWAY && !takings));
  const pegs = (blamesPegs && test?.pegs?.(state, move, better)) || [];
  const buried = oldestOf(pegs, state, record.moves.slice(0, index));
  return {
    index,
    seat: seatOf(state),
    ...verdicts,
    fault: test?.fault ?? null,
    lines,
    ...(takings && { takings }),
    isHidden,
    ...(buried && { buried }),
  };
}
