import type { Answer } from '../../online/protocol.ts';
import { ROWS_A_READ } from '../store/database.ts';
import { type Store, StoreDown } from '../store/store.ts';
import { type Decision, refuse } from './decisions.ts';
import { type Entry, parseEntry } from './entries.ts';
import type { OnlineGame } from './onlineGame.ts';

interface Follower {
  /** The entry is on disk. `isOwn` says that this process has just put it there. */
  apply(entry: Entry, isOwn: boolean): void;
  storageDown(isDown: boolean): void;
}

/** Keeps one game in step with its log. Its jobs run one at a time, and nothing is applied before it is committed. */
export class GameLog {
  readonly #id: string;
  readonly #game: OnlineGame;
  readonly #store: Store;
  readonly #follower: Follower;
  #queue: Promise<unknown> = Promise.resolve();
  #failures = 0;

  constructor(id: string, game: OnlineGame, store: Store, follower: Follower) {
    this.#id = id;
    this.#game = game;
    this.#store = store;
    this.#follower = follower;
  }

  /** Reads what other processes have added, and then runs `job` with nothing coming in between. */
  whenCurrent<Value extends object>(job: () => Answer<Value> | Promise<Answer<Value>>): Promise<Answer<Value>> {
    return this.#enqueue(async () => {
      await this.#readNew();
      return job();
    });
  }

  /** Reads on, unless the entry of this number is here by then, as this process's own always are. */
  readUpTo(number: number): Promise<Answer> {
    return this.#enqueue(async () => {
      if (number >= this.#game.entries) {
        await this.#readNew();
      }
      return { ok: true };
    });
  }

  /** Of two rivals one insert wins. The loser reads the winner's entry, and decides again. */
  commit(decide: () => Decision): Promise<Answer> {
    return this.#enqueue(async () => {
      for (;;) {
        const decision = decide();
        if (!decision.ok) {
          // This process may only be behind.
          if (await this.#readNew()) {
            continue;
          }
          return decision;
        }
        if (!decision.entry || (await this.#append(decision.entry))) {
          return { ok: true };
        }
        if (!(await this.#readNew())) {
          return refuse('noGame');
        }
      }
    });
  }

  async #append(entry: Entry): Promise<boolean> {
    const appended = await this.#store.append({
      game: this.#id,
      number: this.#game.entries,
      entry: JSON.stringify(entry),
    });
    this.#follower.storageDown(false);
    if (appended) {
      this.#follower.apply(entry, true);
    }
    return appended;
  }

  async #readNew(): Promise<boolean> {
    const texts = await this.#store.read(this.#id, this.#game.entries);
    for (const text of texts) {
      this.#follower.apply(parseEntry(text), false);
    }
    if (texts.length === ROWS_A_READ) {
      await this.#readNew();
    }
    return texts.length > 0;
  }

  /** A job that fails takes those behind it along, or a database that hangs would keep each of them waiting in turn. */
  #enqueue<Value extends object>(job: () => Promise<Answer<Value>>): Promise<Answer<Value>> {
    const failures = this.#failures;
    const answer = this.#queue
      .then(() => (failures === this.#failures ? job() : refuse('storage')))
      .catch((error: unknown) => {
        if (!(error instanceof StoreDown)) {
          throw error;
        }
        this.#failures += 1;
        this.#follower.storageDown(true);
        return refuse('storage');
      });
    this.#queue = answer.catch(() => undefined);
    return answer;
  }
}
