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

/** When the stored games were last played, in milliseconds since 1970: the latest of them, and the one in the middle. */
export interface Activity {
  readonly latest: number | null;
  readonly middle: number | null;
}

/** Waiting will not make this database work. The message says what would. */
export class Unusable extends Error {}

/** It takes a restart too, so the database is not opened again. libsql keeps the files of some failed tries open. */
export class UnusableUntilRestart extends Unusable {}

/** All that SQLite and PostgreSQL each have to provide. Every method rejects while the database cannot be used. */
export interface Database {
  /** Commits to disk, and gives the games whose row went in. A row loses to one that has its number already. */
  write(batch: Batch): Promise<Set<string>>;
  /** At most `ROWS_A_READ`. */
  read(game: string, from: number): Promise<string[]>;
  readSeen(game: string): Promise<Omit<SeenRow, 'game'>[]>;
  activity(): Promise<Activity>;
  /** Removes some of the games that were last written to before this time, and gives their ids. */
  removeIdle(before: number): Promise<string[]>;
  /** Tells the other processes something that is not stored. */
  publish(messages: readonly string[]): Promise<void>;
  close(): Promise<void>;
}

/** A game's time of last activity is rewritten only when it is this stale, which spares most moves a second write. */
export const ACTIVITY_STEP = 60 * 60 * 1000;

export const ROWS_A_READ = 1000;

/** Games that are dated 0 are only the store's own checks. Both databases read this. */
export const ACTIVITY = `SELECT
  (SELECT CAST(max(active_at) AS double precision) FROM games WHERE active_at > 0) AS latest,
  (SELECT CAST(active_at AS double precision) FROM games WHERE active_at > 0 ORDER BY active_at DESC
    LIMIT 1 OFFSET (SELECT count(*) / 2 FROM games WHERE active_at > 0)) AS middle`;

/** The statement that removes up to 100 idle games, and fewer if they are long. `before` is its parameter. */
export function removalOfIdle(before: string): string {
  return `DELETE FROM games WHERE active_at < ${before} AND id IN (
    SELECT id FROM (
      SELECT id, sum(size) OVER (ORDER BY id) - size AS earlier FROM (
        SELECT id, (SELECT coalesce(max(number), 0) FROM entries WHERE game = id) AS size
        FROM games WHERE active_at < ${before} LIMIT 100) AS idle) AS counted
    WHERE earlier < 5000)
    RETURNING id AS text`;
}
