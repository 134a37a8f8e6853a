import { Allowance, type Limits, PERIODS } from './limits.ts';

interface Usage {
  connections: number;
  readonly newGames: Allowance;
}

/** Counts what each network address uses of this process. */
export class AddressLimits {
  readonly #limits: Limits;
  readonly #uses = new Map<string, Usage>();

  constructor(limits: Limits) {
    this.#limits = limits;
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

  takeNewGame(address: string): boolean {
    return this.#usageOf(address).newGames.take();
  }

  forgetIdle(): void {
    for (const [address, { connections, newGames }] of this.#uses) {
      if (connections === 0 && newGames.isFull) {
        this.#uses.delete(address);
      }
    }
  }

  #usageOf(address: string): Usage {
    const use = this.#uses.get(address) ?? {
      connections: 0,
      newGames: new Allowance(this.#limits.newGames, PERIODS.newGames),
    };
    this.#uses.set(address, use);
    return use;
  }
}
