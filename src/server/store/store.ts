import { causeOf, type Log } from '../log.ts';
import { Calendar } from './calendar.ts';
import { type Database, type Row, type SeenRow, Unusable, UnusableUntilRestart } from './database.ts';

/** The database is down, or its disk is full. A write that ends this way may or may not have been committed. */
export class StoreDown extends Error {}

interface Waiting {
  readonly row: Row;
  resolve(appended: boolean): void;
  reject(error: unknown): void;
}

interface Watcher {
  committed(seconds: number): void;
  /** The database works again. Messages that were published meanwhile are lost. */
  recovered(): void;
}

interface Opened {
  readonly database: Database;
  readonly calendar: Calendar;
}

/** The games' logs. It opens its database when it can, and commits all that has arrived meanwhile in one transaction. */
export class Store {
  readonly #open: () => Promise<Database>;
  readonly #log: Log;
  readonly #watcher: Watcher;
  #opened: Promise<Opened> | null = null;
  #waiting: Waiting[] = [];
  readonly #seen = new Map<string, SeenRow>();
  #messages: string[] = [];
  #flushing: Promise<void> | null = null;
  #closed = false;
  /** A full disk can still be read, so only a write shows that writing works again. */
  #failing: 'reading' | 'writing' | null = null;
  /** Why waiting would not help. Null if it would, or all is well, and undefined until that is known. */
  #unusable: string | null | undefined;

  constructor(open: () => Promise<Database>, log: Log, watcher: Watcher) {
    this.#open = open;
    this.#log = log;
    this.#watcher = watcher;
  }

  /** Resolves after the commit, with false if the game has a row of that number. */
  append(row: Row): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
      this.#flushSoon();
    });
  }

  read(game: string, from: number): Promise<string[]> {
    return this.#use('reading', ({ database }) => database.read(game, from));
  }

  /** Nobody waits for this: if it is lost, a player is shown a move for a second time. */
  noteSeen(row: SeenRow): void {
    this.#seen.set(`${row.game} ${row.claim}`, row);
    this.#flushSoon();
  }

  readSeen(game: string): Promise<Omit<SeenRow, 'game'>[]> {
    return this.#use('reading', ({ database }) => database.readSeen(game));
  }

  /** Removes some of the games that have been idle for this many milliseconds. */
  removeIdle(time: number): Promise<string[]> {
    return this.#use('reading', ({ database, calendar }) => database.removeIdle(calendar.atLeast - time));
  }

  publish(message: string): void {
    this.#messages.push(message);
    this.#flushSoon();
  }

  async isUp(): Promise<boolean> {
    await this.read('', 0).catch(() => undefined);
    if (this.#failing === 'writing') {
      // Removed by the next sweep, as it is dated 1970.
      const rows = [{ game: `check ${Date.now()}`, number: 0, entry: '' }];
      await this.#use('writing', ({ database }) => database.write({ rows, seen: [], now: 0 })).catch(() => undefined);
    }
    return this.#failing === null;
  }

  /** False where online play would never work as things are. A database that is only down may come back. */
  async canWork(): Promise<boolean> {
    if (this.#unusable !== null) {
      await this.isUp();
    }
    return !this.#unusable;
  }

  async close(): Promise<void> {
    await this.#flushing;
    this.#closed = true;
    await this.#opened?.then(({ database }) => database.close()).catch(() => undefined);
  }

  async #openNow(): Promise<Opened> {
    const database = await this.#open();
    try {
      return { database, calendar: new Calendar(await database.activity()) };
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  async #use<Value>(use: 'reading' | 'writing', work: (opened: Opened) => Promise<Value>): Promise<Value> {
    if (this.#closed) {
      throw new StoreDown('The server is stopping.');
    }
    try {
      this.#opened ??= this.#openNow().catch((error: unknown) => {
        this.#opened = error instanceof UnusableUntilRestart ? this.#opened : null;
        throw error;
      });
      const value = await work(await this.#opened);
      this.#unusable = null;
      if (this.#failing === 'reading' || this.#failing === use) {
        this.#failing = null;
        this.#log('The database works again.');
        this.#watcher.recovered();
      }
      return value;
    } catch (error) {
      const unusable = error instanceof Unusable ? causeOf(error) : null;
      if (!this.#failing || unusable !== this.#unusable) {
        const outcome = unusable ? 'only the page is served' : 'online games wait';
        this.#log(`The database cannot be used, so ${outcome}: ${causeOf(error)}`);
      }
      this.#unusable = unusable;
      this.#failing = this.#failing === 'writing' ? 'writing' : use;
      throw new StoreDown(causeOf(error));
    }
  }

  #flushSoon(): void {
    this.#flushing ??= this.#flushAll();
  }

  async #flushAll(): Promise<void> {
    do {
      // Lets every message that has already arrived join this transaction.
      await new Promise(setImmediate);
      await this.#flush();
    } while (this.#waiting.length + this.#seen.size + this.#messages.length > 0);
    this.#flushing = null;
  }

  /** A batch's answer names only games, so a game's second row waits for the next one. */
  #takeFirstOfEachGame(): Waiting[] {
    const first = new Map<string, Waiting>();
    const later: Waiting[] = [];
    for (const waiting of this.#waiting) {
      if (first.has(waiting.row.game)) {
        later.push(waiting);
      } else {
        first.set(waiting.row.game, waiting);
      }
    }
    this.#waiting = later;
    return [...first.values()];
  }

  async #flush(): Promise<void> {
    const [waiting, seen, messages] = [this.#takeFirstOfEachGame(), [...this.#seen.values()], this.#messages];
    this.#seen.clear();
    this.#messages = [];
    try {
      if (waiting.length + seen.length > 0) {
        const [rows, start] = [waiting.map(({ row }) => row), performance.now()];
        const appended = await this.#use('writing', ({ database, calendar }) =>
          database.write({ rows, seen, now: calendar.atMost }),
        );
        this.#watcher.committed((performance.now() - start) / 1000);
        for (const { row, resolve } of waiting) {
          resolve(appended.has(row.game));
        }
      }
      if (messages.length > 0) {
        await this.#use('reading', ({ database }) => database.publish(messages));
      }
    } catch (error) {
      for (const { reject } of waiting) {
        reject(error);
      }
    }
  }
}
