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
/** Questions wait here and not in the worker, so that one that is cancelled meanwhile is never asked. */
let queue: Promise<unknown> = Promise.resolve();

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

/** The worker knows a long question by its ticket, so that it can be cancelled alone. */
export type Question<Answer> = (api: Remote<WorkerApi>, ticket: number) => Promise<Answer>;

let tickets = 0;

async function askOnce<Answer>(question: Question<Answer>, signal: AbortSignal): Promise<{ answer: Answer } | null> {
  running ??= start();
  tickets += 1;
  const [asked, ticket] = [running, tickets];
  const done = new AbortController();
  const whileAsking = { once: true, signal: done.signal };
  // The worker lives on, with its tables. A long thought stops at its next pause, and a short one runs out.
  signal.addEventListener('abort', () => void asked.api.cancel(ticket), whileAsking);
  asked.stopped.signal.addEventListener('abort', () => done.abort(), whileAsking);
  const answered = question(asked.api, ticket).then((answer) => ({ answer }));
  const outcome = await Promise.race([answered.catch(() => null), wait(SILENCE_LIMIT, done.signal).then(() => null)]);
  done.abort();
  if (!outcome) {
    stop(asked);
  }
  return outcome;
}

async function askUntilAnswered<Answer>(question: Question<Answer>, signal: AbortSignal): Promise<Answer> {
  for (let tries = 0; tries < TRIES; tries += 1) {
    signal.throwIfAborted();
    const outcome = await askOnce(question, signal);
    if (outcome) {
      return outcome.answer;
    }
  }
  throw new Error('The computer player did not answer.');
}

function unlessCancelled<Answer>(answer: Promise<Answer>, signal: AbortSignal): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(signal.reason);
    signal.addEventListener('abort', cancel, { once: true });
    void answer.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
  });
}

/** Asks the worker, restarting it if it fails. Rejects at once when cancelled, and when the worker keeps failing. */
export function ask<Answer>(question: Question<Answer>, signal: AbortSignal): Promise<Answer> {
  const answer = queue.then(() => askUntilAnswered(question, signal));
  queue = answer.catch(() => undefined);
  return unlessCancelled(answer, signal);
}

/** The same for a long question, which pauses often and so need not hold the others up. */
export function askAlongside<Answer>(question: Question<Answer>, signal: AbortSignal): Promise<Answer> {
  return unlessCancelled(
    queue.then(() => askUntilAnswered(question, signal)),
    signal,
  );
}

/** Stops work on a game that has been left. What is solved so far stays, for the whole visit. */
export function stopPreparing(): void {
  void running?.api.stopPreparing();
}
