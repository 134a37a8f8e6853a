import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { getPriority, setPriority } from 'node:os';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { FairQueue } from '../fairQueue.ts';
import type { Question, Task } from './worker.ts';

/** In milliseconds. The tables' memory is given back after a rest. */
const SILENCE_LIMIT = 90_000;
const REST = 5 * 60_000;
/** The longest that a table is worked on before the other questions have their turn. */
const BUILDING_SLICE = 100;
const HEAP_MEGABYTES = 256;
const LOWEST_PRIORITY = 19;
/** Whoever the table is for, its slices take their turns as one more owner. */
const BUILDER = 'the table';

export interface ThinkerOptions {
  /** The memory for its tables. */
  readonly tableBytes: number;
  /** Above 0, the system gives it less of a busy processor. */
  readonly niceness?: number;
}

function startWorker({ tableBytes, niceness }: ThinkerOptions): ChildProcess {
  const extension = extname(import.meta.url);
  // From source, the worker needs the loader that the server itself was started with.
  const loader =
    extension === '.ts' ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href] : [];
  const worker = fork(fileURLToPath(new URL(`./worker${extension}`, import.meta.url)), [String(tableBytes)], {
    execArgv: [...loader, `--max-old-space-size=${HEAP_MEGABYTES}`],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  if (niceness && worker.pid) {
    setPriority(worker.pid, Math.min(LOWEST_PRIORITY, getPriority() + niceness));
  }
  return worker;
}

/** Asks one worker process, a question at a time. A search that runs out of memory cannot take the server with it. */
export class Thinker {
  readonly #options: ThinkerOptions;
  readonly #questions = new FairQueue({ each: 1, inAll: 1 });
  /** One table at a time, or those that are half built would push each other out. */
  readonly #tables = new FairQueue({ each: 1, inAll: 1 });
  #worker: ChildProcess | null = null;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(options: ThinkerOptions) {
    this.#options = options;
  }

  /** Addresses take turns, and no question whose table is there waits for another's to be built. */
  async ask(question: Question, address: string, signal: AbortSignal): Promise<string> {
    const askAs = (owner: string, buildFor: number): Promise<string | null> =>
      this.#questions.run(owner, () => this.#askNow({ ...question, buildFor }, signal));
    const build = async (): Promise<string> => (await askAs(BUILDER, BUILDING_SLICE)) ?? build();
    return (await askAs(address, 0)) ?? this.#tables.run(address, build);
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

  async #askNow(task: Task, signal: AbortSignal): Promise<string | null> {
    signal.throwIfAborted();
    if (this.#closed) {
      throw new Error('the server is stopping');
    }
    const worker = this.#worker?.connected ? this.#worker : startWorker(this.#options);
    this.#worker = worker;
    this.#stopAfter(SILENCE_LIMIT);
    return new Promise<string | null>((resolve, reject) => {
      worker.removeAllListeners('message').removeAllListeners('exit').removeAllListeners('error');
      worker.on('message', ({ move }: { move: string | null }) => resolve(move));
      worker.on('exit', (code, cause) => reject(new Error(`its process ended with ${cause ?? code}`)));
      worker.on('error', reject);
      worker.send(task);
    }).finally(() => this.#stopAfter(REST));
  }
}
