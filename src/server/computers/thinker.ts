import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Question } from './worker.ts';

/** In milliseconds. The tables' memory is given back after a rest. */
const SILENCE_LIMIT = 90_000;
const REST = 5 * 60_000;
const HEAP_MEGABYTES = 256;

function startWorker(): ChildProcess {
  const extension = extname(import.meta.url);
  // From source, the worker needs the loader that the server itself was started with.
  const loader =
    extension === '.ts' ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href] : [];
  return fork(fileURLToPath(new URL(`./worker${extension}`, import.meta.url)), {
    execArgv: [...loader, `--max-old-space-size=${HEAP_MEGABYTES}`],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
}

/** Asks one worker process, a question at a time. A search that runs out of memory cannot take the server with it. */
export class Thinker {
  #worker: ChildProcess | null = null;
  #timer: NodeJS.Timeout | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  ask(question: Question, signal: AbortSignal): Promise<string> {
    const answer = this.#queue.then(() => {
      signal.throwIfAborted();
      return this.#askNow(question);
    });
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  close(): void {
    this.#closed = true;
    this.#stopWorker();
  }

  #stopWorker(): void {
    clearTimeout(this.#timer);
    this.#worker?.kill('SIGKILL');
    this.#worker = null;
  }

  #stopAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#stopWorker(), milliseconds).unref();
  }

  async #askNow(question: Question): Promise<string> {
    if (this.#closed) {
      throw new Error('the server is stopping');
    }
    const worker = this.#worker?.connected ? this.#worker : startWorker();
    this.#worker = worker;
    this.#stopAfter(SILENCE_LIMIT);
    return new Promise<string>((resolve, reject) => {
      worker.removeAllListeners('message').removeAllListeners('exit').removeAllListeners('error');
      worker.on('message', (move) => resolve(String(move)));
      worker.on('exit', (code, signal) => reject(new Error(`its process ended with ${signal ?? code}`)));
      worker.on('error', reject);
      worker.send(question);
    }).finally(() => this.#stopAfter(REST));
  }
}
