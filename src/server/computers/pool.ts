import { Thinker } from './thinker.ts';
import type { Question } from './worker.ts';

/** From this level up, a computer may build a table, which takes seconds and over 100 MB. */
export const COSTLY_LEVEL = 4;

/** Two processes, each started when it is first needed. Only one builds tables, and no quick move waits behind it. */
export class ComputerPool {
  readonly #quick = new Thinker();
  readonly #costly = new Thinker();

  choose(question: Question, signal: AbortSignal): Promise<string> {
    return (question.level >= COSTLY_LEVEL ? this.#costly : this.#quick).ask(question, signal);
  }

  close(): void {
    this.#quick.close();
    this.#costly.close();
  }
}
