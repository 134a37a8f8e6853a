import type { Review } from '../../players/thinking.ts';
import type { ReadonlyStore } from '../../presenter/presenter.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import type { GameProps } from '../games/gameUi.ts';

export interface ReplayState {
  /** It plays on by itself. */
  readonly running: boolean;
  /** Null where the game has none. */
  readonly review: Review | 'thinking' | null;
  /** The mistakes, by index, whose better move has been found or asked for. */
  readonly revealed: readonly number[];
}

export interface Replay {
  readonly store: ReadonlyStore<ReplayState>;
  /** Every move of the game. */
  readonly moves: readonly string[];
  goTo(moveCount: number): void;
  step(): void;
  /** Leaves the replay for a new game. */
  playOn(record: GameRecord): void;
  reveal(index: number): void;
  run(running: boolean): void;
}

export interface ReplayProps extends GameProps {
  readonly replay: Replay;
}

export function mistakesIn({ review }: ReplayState): Review['mistakes'] {
  return review && review !== 'thinking' ? review.mistakes : [];
}
