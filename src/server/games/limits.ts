import type { LimitName, Refused } from '../../online/protocol.ts';

export type Limits = Readonly<Record<Exclude<LimitName, 'messageBytes'>, number>>;

/** docs/server.md says what each one counts. */
export const USUAL_LIMITS: Limits = {
  messages: 3000,
  reactions: 6,
  newGames: 1000,
  storedBytes: 20_000_000,
  connections: 2000,
  watchers: 200,
  seatChanges: 2000,
  requests: 10,
  computerGames: 500,
  tableGames: 50,
};

const HOUR = 60 * 60_000;

/** The time in which each rate's allowance fills up again, in milliseconds. */
export const PERIODS = {
  messages: 10_000,
  reactions: 10_000,
  newGames: HOUR,
  requests: HOUR,
  storedBytes: 24 * HOUR,
} as const;

export function pastLimit(limit: LimitName, most: number): Refused {
  return { ok: false, why: 'limit', limit, most };
}

export function halfOf(most: number): number {
  return Math.ceil(most / 2);
}

/** How much of a limit that addresses share is taken, as this one finds it: no other counts for more than half. */
export function takenFor(address: string, holders: readonly string[], most: number): number {
  const counts = new Map<string, number>();
  for (const holder of holders) {
    counts.set(holder, (counts.get(holder) ?? 0) + 1);
  }
  return [...counts].reduce(
    (sum, [holder, count]) => sum + (holder === address ? count : Math.min(count, halfOf(most))),
    0,
  );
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

  /** Below 0 after more has been spent than there was. */
  get left(): number {
    return this.#refill();
  }

  /** For a cost that cannot be refused any more. What is owed is made up before anything more can be taken. */
  spend(count: number): void {
    this.#left = this.#refill() - count;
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
