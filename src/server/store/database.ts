/** One line of a game's log. Number 0 creates the game. */
export interface Row {
  readonly game: string;
  readonly number: number;
  readonly entry: string;
}

/** How many moves the holder of a seat has seen. A claim names one taking of one seat. */
export interface SeenRow {
  readonly game: string;
  readonly claim: string;
  readonly moves: number;
}

/** What one transaction writes: at most one row for each game, and one count for each claim. */
export interface Batch {
  readonly rows: readonly Row[];
  readonly seen: readonly SeenRow[];
  /** Milliseconds since 1970. */
  readonly now: number;
}

/** Hears from the other processes that serve the same database. */
export interface Listener {
  /** Another process has added this row. */
  appended(game: string, number: number): void;
  message(text: string): void;
  /** Listening has begun, or begun again, and anything may have been missed. */
  listening(): void;
}

/** All that SQLite and PostgreSQL each have to provide. Every method rejects while the database cannot be used. */
export interface Database {
  /** Commits to disk, and gives the games whose row went in. A row loses to one that has its number already. */
  write(batch: Batch): Promise<Set<string>>;
  read(game: string, from: number): Promise<string[]>;
  readSeen(game: string): Promise<Omit<SeenRow, 'game'>[]>;
  /** Removes the games that were last written to before this time, and gives their ids. */
  removeIdle(before: number): Promise<string[]>;
  /** Tells the other processes something that is not stored. */
  publish(messages: readonly string[]): Promise<void>;
  close(): Promise<void>;
}

/** A game's time of last activity is rewritten only when it is this stale, which spares most moves a second write. */
export const ACTIVITY_STEP = 60 * 60 * 1000;
