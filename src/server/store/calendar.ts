import type { Activity } from './database.ts';

/**
 * The date, as far as the stored games bear the computer's clock out. A server that has been off for a year cannot tell
 * that from a clock that is a year fast, so such time does not count against any game. In milliseconds since 1970.
 */
export class Calendar {
  readonly #latest: number;
  readonly #middle: number;
  readonly #openedAt = performance.now();

  constructor({ latest, middle }: Activity) {
    this.#latest = latest ?? Date.now();
    this.#middle = middle ?? 0;
  }

  /** For dating a move. A clock that is far behind would make a new game look old. */
  get atMost(): number {
    return Math.max(Date.now(), this.#middle);
  }

  /** For removing games: no later than the last play before this start, and the time that the process has run since. */
  get atLeast(): number {
    return Math.min(Date.now(), Math.round(this.#latest + performance.now() - this.#openedAt));
  }
}
