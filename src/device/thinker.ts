import { type Remote, wrap } from 'comlink';
import type { WorkerApi } from '../players/worker.ts';
import { wait } from './wait.ts';

const TRIES = 3;
/** A worker that runs out of memory may die without a word. The slowest phone answers well within this. */
const SILENCE_LIMIT = 90_000;

interface Running {
  readonly worker: Worker;
  readonly api: Remote<WorkerApi>;
  readonly stopped: AbortController;
}

let running: Running | null = null;

function stop(which: Running): void {
  which.worker.terminate();
  which.stopped.abort();
  running = running === which ? null : running;
}

function start(): Running {
  const worker = new Worker(new URL('../players/worker.ts', import.meta.url), { type: 'module' });
  const started = { worker, api: wrap<WorkerApi>(worker), stopped: new AbortController() };
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    stop(started);
  });
  return started;
}

export type Question<Answer> = (api: Remote<WorkerApi>) => Promise<Answer>;

async function askOnce<Answer>(question: Question<Answer>, signal: AbortSignal): Promise<{ answer: Answer } | null> {
  running ??= start();
  const asked = running;
  const done = new AbortController();
  const givenUp = wait(SILENCE_LIMIT, AbortSignal.any([signal, asked.stopped.signal, done.signal]));
  const answered = question(asked.api).then((answer) => ({ answer }));
  const outcome = await Promise.race([answered.catch(() => null), givenUp.then(() => null)]);
  done.abort();
  if (!outcome) {
    // A search cannot be interrupted from outside, so cancelling ends the worker too.
    stop(asked);
  }
  return outcome;
}

/** Asks the worker, restarting it if it fails. Rejects when cancelled, or when it keeps failing. */
export async function ask<Answer>(question: Question<Answer>, signal: AbortSignal): Promise<Answer> {
  for (let tries = 0; tries < TRIES; tries += 1) {
    signal.throwIfAborted();
    const outcome = await askOnce(question, signal);
    if (outcome) {
      return outcome.answer;
    }
  }
  throw new Error('The computer player did not answer.');
}

/** Gives back the memory of the solver's tables. */
export function dismissThinker(): void {
  if (running) {
    stop(running);
  }
}
