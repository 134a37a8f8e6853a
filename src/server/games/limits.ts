import type { LimitName, Refused } from '../../online/protocol.ts';

export type Limits = Readonly<Record<Exclude<LimitName, 'messageBytes'>, number>>;

/** docs/hosting.md says what each one counts. */
export const USUAL_LIMITS: Limits = {
  messages: 3000,
  reactions: 6,
  newGames: 1000,
  connections: 2000,
  watchers: 200,
  seatChanges: 2000,
  requests: 10,
  computerGames: 500,
  tableGames: 50,
};

/** The time in which each rate's allowance fills up again, in milliseconds. */
export const PERIODS = { messages: 10_000, reactions: 10_000, newGames: 60 * 60_000, requests: 60 * 60_000 } as const;

export function pastLimit(limit: LimitName, most: number): Refused {
  return { ok: false, why: 'limit', limit, most };
}

/** A token bucket: `most` at once, and `most` more in each period. */
export class Allowance {
  readonly #most: number;
  readonly #period: number;
  #left: number;
  #countedAt = performance.now();

  constructor(most: number, period: number) {
    this.#most = most;
    this.#period = period;
    this.#left = most;
  }

  get isFull(): boolean {
    return this.#refill() === this.#most;
  }

  get isEmpty(): boolean {
    return this.#refill() < 1;
  }

  take(count = 1): boolean {
    const isEnough = this.#refill() >= count;
    this.#left -= isEnough ? count : 0;
    return isEnough;
  }

  #refill(): number {
    const now = performance.now();
    this.#left = Math.min(this.#most, this.#left + ((now - this.#countedAt) * this.#most) / this.#period);
    this.#countedAt = now;
    return this.#left;
  }
}
