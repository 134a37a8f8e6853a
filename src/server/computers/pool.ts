import { Thinker } from './thinker.ts';
import type { Question } from './worker.ts';

/** From this level up, a computer may build a table, which takes seconds and over 100 MB. */
export const COSTLY_LEVEL = 4;

/** Whose game a question comes from. */
export interface Asker {
  readonly address: string;
  readonly hasPerson: boolean;
}

/**
 * Three processes, each started when it is first needed. Games between computers have one to themselves, so that they
 * take neither the time nor the tables of people's games.
 */
export class ComputerPool {
  readonly #quick = new Thinker({ tableBytes: 0 });
  /** There is room for Capture's table at every number of pegs. */
  readonly #costly = new Thinker({ tableBytes: 180_000_000 });
  readonly #spare = new Thinker({ tableBytes: 90_000_000, niceness: 5 });

  choose(question: Question, { address, hasPerson }: Asker, signal: AbortSignal): Promise<string> {
    const forPeople = question.level >= COSTLY_LEVEL ? this.#costly : this.#quick;
    return (hasPerson ? forPeople : this.#spare).ask(question, address, signal);
  }

  close(): void {
    for (const thinker of [this.#quick, this.#costly, this.#spare]) {
      thinker.close();
    }
  }
}
