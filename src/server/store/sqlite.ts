import type Libsql from 'libsql';
import * as v from 'valibot';
import type { Log } from '../log.ts';
import { ACTIVITY, ACTIVITY_STEP, type Batch, type Database, ROWS_A_READ, removalOfIdle } from './database.ts';
import { CREATE_MIGRATIONS, LATEST_MIGRATION, migrationsAfter } from './migrations.ts';
import { SqliteFile } from './sqliteFile.ts';

/** Waiting for another program's lock stops this whole process, so it is kept short. In milliseconds. */
const LOCK_WAIT = 200;

/** Rows are passed as one JSON text, so that a batch of any size is a few statements. */
const SQL = {
  create: `INSERT OR IGNORE INTO games SELECT value->>'game', :now FROM json_each(:rows) WHERE value->>'number' = 0`,
  append: `INSERT OR IGNORE INTO entries
    SELECT games.id, value->>'number', value->>'entry' FROM json_each(:rows) CROSS JOIN games ON games.id = value->>'game'
    RETURNING game AS text`,
  touch: `UPDATE games SET active_at = :now
    WHERE id IN (SELECT value->>'game' FROM json_each(:rows)) AND +active_at < :now - ${ACTIVITY_STEP}`,
  see: `INSERT INTO seen
    SELECT games.id, value->>'claim', value->>'moves' FROM json_each(:rows) CROSS JOIN games WHERE games.id = value->>'game'
    ON CONFLICT DO UPDATE SET moves = max(moves, excluded.moves)`,
  read: `SELECT entry AS text FROM entries WHERE game = :game AND number >= :from ORDER BY number LIMIT ${ROWS_A_READ}`,
  readSeen: 'SELECT claim, moves FROM seen WHERE game = :game',
  activity: ACTIVITY,
  removeIdle: removalOfIdle(':before'),
};

const textRows = v.array(v.object({ text: v.string() }));
const seenRows = v.array(v.object({ claim: v.string(), moves: v.number() }));
const activityRows = v.tuple([v.object({ latest: v.nullable(v.number()), middle: v.nullable(v.number()) })]);

function textsOf(rows: unknown): string[] {
  return v.parse(textRows, rows).map(({ text }) => text);
}

function inTransaction<Value>(file: Libsql.Database, work: () => Value): Value {
  file.exec('BEGIN IMMEDIATE');
  try {
    const value = work();
    file.exec('COMMIT');
    return value;
  } catch (error) {
    // A full disk rolls the transaction back by itself.
    if (file.inTransaction) {
      file.exec('ROLLBACK');
    }
    throw error;
  }
}

function migrate(file: Libsql.Database): void {
  file.exec(`PRAGMA busy_timeout = ${LOCK_WAIT}; PRAGMA journal_mode = WAL`);
  file.exec('PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
  inTransaction(file, () => {
    file.exec(CREATE_MIGRATIONS);
    const { number } = v.parse(v.object({ number: v.number() }), file.prepare(LATEST_MIGRATION).get());
    for (const script of migrationsAfter(number, 'sqlite')) {
      file.exec(script);
    }
  });
}

/** One process serves a file, so there is nobody to tell or to hear from. */
export async function openSqlite(path: string, log: Log): Promise<Database> {
  const guarded = await SqliteFile.open(path, migrate, log);
  const file = guarded.connection;

  const prepared = new Map<string, Libsql.Statement>();
  function query(name: keyof typeof SQL, values: Record<string, string | number>): unknown[] {
    const statement = prepared.get(name) ?? file.prepare(SQL[name]);
    // A statement that fails is left half-run, so it is kept only after it has succeeded.
    prepared.delete(name);
    const rows = statement.all(values);
    prepared.set(name, statement);
    return rows;
  }

  function write({ rows, seen, now }: Batch): Set<string> {
    const text = JSON.stringify(rows);
    if (rows.some(({ number }) => number === 0)) {
      query('create', { rows: text, now });
    }
    const appended = textsOf(query('append', { rows: text }));
    query('touch', { rows: text, now });
    if (seen.length > 0) {
      query('see', { rows: JSON.stringify(seen) });
    }
    return new Set(appended);
  }

  async function reading<Value>(work: () => Value): Promise<Value> {
    guarded.check();
    return work();
  }

  async function writing<Value>(work: () => Value): Promise<Value> {
    guarded.check();
    const value = inTransaction(file, work);
    guarded.check();
    return value;
  }

  return {
    write: (batch) => writing(() => write(batch)),
    read: (game, from) => reading(() => textsOf(query('read', { game, from }))),
    readSeen: (game) => reading(() => v.parse(seenRows, query('readSeen', { game }))),
    activity: () => reading(() => v.parse(activityRows, query('activity', {}))[0]),
    removeIdle: (before) => writing(() => textsOf(query('removeIdle', { before }))),
    publish: async () => undefined,
    // Leaves the whole database in the one file, ready to be copied.
    close: () => reading(() => void file.exec('PRAGMA wal_checkpoint(TRUNCATE)')).finally(() => guarded.close()),
  };
}
