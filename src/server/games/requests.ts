import { randomInt } from 'node:crypto';
import type { SeatRequest } from '../../online/protocol.ts';
import type { SeatEntry } from './entries.ts';

/** A newer request crowds the oldest out, so that there is always room for the true owner's. One address gets fewer. */
const MOST_WAITING = 12;

export interface Request extends Omit<SeatRequest, 'state'> {
  readonly key: string;
  state: SeatRequest['state'];
  /** In milliseconds since 1970. */
  refusedAt?: number;
}

/** Who has asked for which seat of one game, and what came of it. */
export class Requests {
  readonly #byNumber = new Map<number, Request>();
  readonly #latestByKey = new Map<string, Request>();
  #waiting: Request[] = [];

  /** Newest first. */
  get waiting(): readonly Request[] {
    return this.#waiting;
  }

  numbered(number: number): Request | undefined {
    return this.#byNumber.get(number);
  }

  latestOf(key: string): Request | undefined {
    return this.#latestByKey.get(key);
  }

  /** Three digits, and never one that has been used, so that a late yes cannot let someone else in. */
  drawNumber(): number {
    const number = randomInt(100, Math.max(1000, 100 + 2 * this.#byNumber.size));
    return this.#byNumber.has(number) ? this.drawNumber() : number;
  }

  apply(entry: SeatEntry): void {
    const answered = 'request' in entry ? this.numbered(entry.request) : undefined;
    if (answered && entry.type === 'refused') {
      Object.assign(answered, { state: 'refused', refusedAt: entry.at });
    } else if (answered) {
      answered.state = entry.type === 'withdrawn' ? 'withdrawn' : 'granted';
    }
    const endsRequests = ['given', 'lent', 'redeemed', 'freed', 'resigned'].includes(entry.type);
    for (const request of this.#waiting.filter(({ state }) => state === 'waiting')) {
      if ('key' in entry && entry.key === request.key) {
        request.state = 'withdrawn';
      } else if (endsRequests && entry.seat === request.seat) {
        request.state = 'lapsed';
      }
    }
    this.#waiting = this.#waiting.filter(({ state }) => state === 'waiting');
    if (entry.type === 'asked') {
      this.#add({ number: entry.request, seat: entry.seat, key: entry.key, state: 'waiting' });
    }
  }

  #add(request: Request): void {
    this.#byNumber.set(request.number, request);
    this.#latestByKey.set(request.key, request);
    this.#waiting.unshift(request);
    for (const oldest of this.#waiting.splice(MOST_WAITING)) {
      oldest.state = 'lapsed';
    }
  }
}
