import type { Solution } from '../players/thinking.ts';
import type { Thinker } from '../referee/thinker.ts';
import type { GameRecord } from '../rules/record/record.ts';
import type { Question } from './thinker.ts';

let worker: typeof import('./thinker.ts') | undefined;

async function think<Answer>(question: Question<Answer>, signal: AbortSignal): Promise<Answer> {
  worker ??= await import('./thinker.ts');
  return worker.ask(question, signal);
}

/** The computer players in a worker, whose code is no part of the first load. */
export const workerThinker: Thinker = {
  prepare: (record, signal) => think((api) => api.prepare(record), signal),
  choose: (record, level, seed, signal) => think((api) => api.choose(record, level, seed), signal),
  hint: (record, signal) => think((api) => api.hint(record), signal),
  par: (record, signal) => think((api) => api.par(record), signal),
};

export function solveInWorker(record: GameRecord, signal: AbortSignal): Promise<Solution | null> {
  return think((api) => api.solve(record), signal);
}

export function stopThinking(): void {
  worker?.stopPreparing();
}
