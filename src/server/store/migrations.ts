import { UnusableUntilRestart } from './database.ts';

export interface Migration {
  readonly sqlite: string;
  readonly postgres: string;
}

/** Migration N is at index N - 1. A released one is never edited: add another. */
const MIGRATIONS: readonly Migration[] = [
  {
    sqlite: `
      CREATE TABLE games (id TEXT PRIMARY KEY, active_at INTEGER NOT NULL) WITHOUT ROWID;
      CREATE INDEX games_by_activity ON games (active_at);
      CREATE TABLE entries (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (game, number)
      ) WITHOUT ROWID;
      CREATE TABLE seen (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        claim TEXT NOT NULL,
        moves INTEGER NOT NULL,
        PRIMARY KEY (game, claim)
      ) WITHOUT ROWID;`,
    postgres: `
      CREATE TABLE games (id text PRIMARY KEY, active_at bigint NOT NULL);
      CREATE INDEX games_by_activity ON games (active_at);
      CREATE TABLE entries (
        game text NOT NULL REFERENCES games ON DELETE CASCADE,
        number integer NOT NULL,
        entry text NOT NULL,
        PRIMARY KEY (game, number)
      );
      CREATE TABLE seen (
        game text NOT NULL REFERENCES games ON DELETE CASCADE,
        claim text NOT NULL,
        moves integer NOT NULL,
        PRIMARY KEY (game, claim)
      );`,
  },
];

/** The scripts that bring a database up to date, each of which notes its own number. */
export function migrationsAfter(applied: number, dialect: keyof Migration): string[] {
  if (applied > MIGRATIONS.length) {
    throw new UnusableUntilRestart(
      `its schema (${applied}) is newer than this version knows (${MIGRATIONS.length}). Update Földalatti.`,
    );
  }
  return MIGRATIONS.map(
    (migration, index) => `${migration[dialect]} INSERT INTO migrations (number) VALUES (${index + 1});`,
  ).slice(applied);
}

export const CREATE_MIGRATIONS = 'CREATE TABLE IF NOT EXISTS migrations (number integer PRIMARY KEY)';
export const LATEST_MIGRATION = 'SELECT coalesce(max(number), 0) AS number FROM migrations';
