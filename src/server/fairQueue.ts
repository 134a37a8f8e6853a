import { setTimeout as sleep } from 'node:timers/promises';

/** After jobs have held the process for this many milliseconds, it is left to other work for a share of that time. */
const LONGEST_STRETCH = 10;
const REST_SHARE = 0.25;

interface Line {
  readonly waiting: (() => Promise<void>)[];
  running: number;
}

/** How many jobs may be under way at once. */
interface Width {
  readonly each: number;
  readonly inAll?: number;
}

/** Runs jobs for several owners in turn, so that none waits behind all of another's. */
export class FairQueue {
  readonly #width: Required<Width>;
  /** The owner whose turn is next comes first. */
  readonly #lines = new Map<string, Line>();
  #running = 0;
  #isStarting = false;
  #stretch = 0;

  constructor({ each, inAll = Number.POSITIVE_INFINITY }: Width) {
    this.#width = { each, inAll };
  }

  run<Value>(owner: string, job: () => Value | Promise<Value>): Promise<Value> {
    const line = this.#lines.get(owner) ?? { waiting: [], running: 0 };
    this.#lines.set(owner, line);
    return new Promise((resolve, reject) => {
      line.waiting.push(() => Promise.resolve().then(job).then(resolve, reject));
      void this.#startJobs();
    });
  }

  async #startJobs(): Promise<void> {
    if (this.#isStarting) {
      return;
    }
    this.#isStarting = true;
    for (let next = this.#nextInTurn(); next; next = this.#nextInTurn()) {
      const start = performance.now();
      void this.#runFirstOf(...next);
      // Comes back once the job has done all that it can without waiting.
      await new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
      this.#stretch += performance.now() - start;
      if (this.#stretch > LONGEST_STRETCH) {
        await sleep(this.#stretch * REST_SHARE);
        this.#stretch = 0;
      }
    }
    this.#isStarting = false;
  }

  #nextInTurn(): [owner: string, line: Line] | null {
    for (const [owner, line] of this.#running < this.#width.inAll ? this.#lines : []) {
      if (line.waiting.length > 0 && line.running < this.#width.each) {
        return [owner, line];
      }
    }
    return null;
  }

  async #runFirstOf(owner: string, line: Line): Promise<void> {
    line.running += 1;
    this.#running += 1;
    await line.waiting.shift()?.();
    line.running -= 1;
    this.#running -= 1;
    // To the back, behind those who have come meanwhile too.
    this.#lines.delete(owner);
    if (line.running + line.waiting.length > 0) {
      this.#lines.set(owner, line);
    }
    void this.#startJobs();
  }
}
