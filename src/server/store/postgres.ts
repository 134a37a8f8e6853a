import pg from 'pg';
import { ACTIVITY_STEP, type Batch, type Database, type Listener } from './database.ts';
import { CREATE_MIGRATIONS, LATEST_MIGRATION, migrationsAfter } from './migrations.ts';
import { CHANNELS, listen } from './postgresListener.ts';

/** A database that stays silent this long counts as down. In milliseconds. */
const PATIENCE = 5000;
const CONNECTIONS = 4;
/** Any number will do, as long as every process takes the same lock. */
const MIGRATION_LOCK = 1_971_017;

/** One statement, and so one transaction. Sorting makes rival batches take their locks in the same order. */
const WRITE = `
  WITH given AS (SELECT * FROM json_to_recordset($1) AS given (game text, number integer, entry text)),
  created AS (INSERT INTO games SELECT game, $3::bigint FROM given WHERE number = 0 ON CONFLICT DO NOTHING),
  touched AS (
    UPDATE games SET active_at = $3::bigint WHERE id IN (
      SELECT id FROM games WHERE id IN (SELECT game FROM given) AND active_at < $3::bigint - ${ACTIVITY_STEP}
      FOR NO KEY UPDATE SKIP LOCKED)),
  noted AS (
    INSERT INTO seen
    SELECT game, claim, moves FROM json_to_recordset($2) AS counts (game text, claim text, moves integer)
    WHERE EXISTS (SELECT FROM games WHERE id = game) ORDER BY game, claim
    ON CONFLICT (game, claim) DO UPDATE SET moves = greatest(seen.moves, excluded.moves)),
  appended AS (
    INSERT INTO entries
    SELECT * FROM given WHERE number = 0 OR EXISTS (SELECT FROM games WHERE id = game) ORDER BY game
    ON CONFLICT DO NOTHING RETURNING game, number)
  SELECT game, pg_notify('${CHANNELS.appended}', game || ' ' || number) FROM appended`;

async function migrate(pool: pg.Pool): Promise<void> {
  // Processes that start together take turns. The lock, and a transaction left open, end with the connection.
  const client = await pool.connect();
  client.on('error', () => undefined);
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${CREATE_MIGRATIONS}`);
    const latest = await client.query<{ number: number }>(LATEST_MIGRATION);
    for (const script of migrationsAfter(latest.rows[0]?.number ?? 0, 'postgres')) {
      await client.query(script);
    }
    await client.query('COMMIT');
  } finally {
    client.release(true);
  }
}

export async function openPostgres(url: string, listener: Listener): Promise<Database> {
  const config = { connectionString: url, connectionTimeoutMillis: PATIENCE, query_timeout: PATIENCE };
  const pool = new pg.Pool({ ...config, max: CONNECTIONS });
  // The pool drops an idle connection that breaks, and the next query reports the cause.
  pool.on('error', () => undefined);
  try {
    await migrate(pool);
  } catch (error) {
    await pool.end();
    throw error;
  }
  const stopListening = listen(config, listener);

  async function select<Selected extends object>(text: string, values: unknown[]): Promise<Selected[]> {
    return (await pool.query<Selected>(text, values)).rows;
  }

  return {
    async write({ rows, seen, now }: Batch): Promise<Set<string>> {
      const appended = await select<{ game: string }>(WRITE, [JSON.stringify(rows), JSON.stringify(seen), now]);
      return new Set(appended.map(({ game }) => game));
    },
    async read(game, from) {
      const text = 'SELECT entry FROM entries WHERE game = $1 AND number >= $2 ORDER BY number';
      return (await select<{ entry: string }>(text, [game, from])).map(({ entry }) => entry);
    },
    readSeen: (game) => select('SELECT claim, moves FROM seen WHERE game = $1', [game]),
    async removeIdle(before) {
      const removed = await select<{ id: string }>('DELETE FROM games WHERE active_at < $1 RETURNING id', [before]);
      return removed.map(({ id }) => id);
    },
    async publish(messages) {
      await select(`SELECT pg_notify('${CHANNELS.message}', text) FROM unnest($1::text[]) AS text`, [messages]);
    },
    async close() {
      await Promise.all([stopListening(), pool.end()]);
    },
  };
}
