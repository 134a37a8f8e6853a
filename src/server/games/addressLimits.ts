import type { Answer } from '../../online/protocol.ts';
import { Allowance, type Limits, PERIODS, pastLimit } from './limits.ts';

interface Usage {
  connections: number;
  readonly newGames: Allowance;
  readonly storedBytes: Allowance;
  /** For seats, by game. Most addresses never make one. */
  requests?: Map<string, Allowance>;
}

/** Counts what each network address uses of this process. */
export class AddressLimits {
  readonly #limits: Limits;
  readonly #uses = new Map<string, Usage>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get connections(): number {
    return [...this.#uses.values()].reduce((sum, { connections }) => sum + connections, 0);
  }

  /** Says whether there was room for one more. */
  connect(address: string): boolean {
    const use = this.#usageOf(address);
    const isAllowed = use.connections < this.#limits.connections;
    use.connections += isAllowed ? 1 : 0;
    return isAllowed;
  }

  disconnect(address: string): void {
    this.#usageOf(address).connections -= 1;
  }

  takeNewGame(address: string, bytes: number): Answer {
    const { newGames, storedBytes } = this.#usageOf(address);
    if (newGames.isEmpty) {
      return pastLimit('newGames', this.#limits.newGames);
    }
    if (!storedBytes.take(bytes)) {
      return pastLimit('storedBytes', this.#limits.storedBytes);
    }
    newGames.take();
    return { ok: true };
  }

  storedBytesOf(address: string): Allowance {
    return this.#usageOf(address).storedBytes;
  }

  requestsOf(address: string, game: string): Allowance {
    const use = this.#usageOf(address);
    use.requests ??= new Map();
    const allowance = use.requests.get(game) ?? new Allowance(this.#limits.requests, PERIODS.requests);
    use.requests.set(game, allowance);
    return allowance;
  }

  forgetIdle(): void {
    for (const [address, { connections, newGames, storedBytes, requests }] of this.#uses) {
      if (connections === 0 && [newGames, storedBytes, ...(requests?.values() ?? [])].every(({ isFull }) => isFull)) {
        this.#uses.delete(address);
      }
    }
  }

  #usageOf(address: string): Usage {
    const use = this.#uses.get(address) ?? {
      connections: 0,
      newGames: new Allowance(this.#limits.newGames, PERIODS.newGames),
      storedBytes: new Allowance(this.#limits.storedBytes, PERIODS.storedBytes),
    };
    this.#uses.set(address, use);
    return use;
  }
}
