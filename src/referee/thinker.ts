import type { Hint } from '../players/thinking.ts';
import type { GameRecord } from '../rules/record/record.ts';

/** The computer players, wherever they run. A question rejects when its signal aborts, or when they keep failing. */
export interface Thinker {
  prepare(record: GameRecord, signal: AbortSignal): Promise<void>;
  choose(record: GameRecord, level: number, seed: number, signal: AbortSignal): Promise<string>;
  hint(record: GameRecord, signal: AbortSignal): Promise<Hint>;
  par(record: GameRecord, signal: AbortSignal): Promise<number | null>;
}
