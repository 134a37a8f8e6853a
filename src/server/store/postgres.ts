import pg from 'pg';
import { causeOf, codeOf, type Log } from '../log.ts';
import {
  ACTIVITY,
  ACTIVITY_STEP,
  type Activity,
  type Batch,
  type Database,
  type Listener,
  ROWS_A_READ,
  type Row,
  removalOfIdle,
  Unusable,
} from './database.ts';
import { CREATE_MIGRATIONS, LATEST_MIGRATION, migrationsAfter } from './migrations.ts';
import { CHANNELS, listen } from './postgresListener.ts';

/** A database that stays silent this long counts as down. In milliseconds. */
const PATIENCE = 5000;
/** The database gives a statement up before we do. Otherwise each one that waits for a lock would keep a connection. */
const STATEMENT_TIME = 4000;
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

const UNTRUSTED = /CERT|^UNABLE_TO_VERIFY/;

/** The driver checks the certificate for `sslmode=require` too, where psql does not. */
function withRemedy(error: unknown): unknown {
  const remedy =
    'Its certificate is checked, also with sslmode=require. For a private authority, add ' +
    'sslrootcert=/path/to/its/certificate.pem to the URL, and use the host name that the certificate gives.';
  return UNTRUSTED.test(codeOf(error) ?? '') ? new Error(`${causeOf(error)}. ${remedy}`) : error;
}

/** Says whether the database takes every letter. One that does not is used only if it holds games already. */
async function checkEncoding(pool: pg.Pool, log: Log): Promise<boolean> {
  const facts = `SELECT current_setting('server_encoding') AS encoding, to_regclass('games') IS NOT NULL AS "hasTables"`;
  const [{ encoding = '', hasTables = false } = {}] = (
    await pool.query<{ encoding?: string; hasTables?: boolean }>(facts)
  ).rows;
  if (encoding === 'UTF8') {
    return true;
  }
  const problem = `its encoding is ${encoding}, and not UTF-8`;
  const remedy = 'createdb --encoding=UTF8 --locale=C --template=template0 NAME';
  if (!hasTables || (await pool.query('SELECT FROM games LIMIT 1')).rowCount === 0) {
    throw new Unusable(`${problem}. Make one that is with: ${remedy}`);
  }
  log(
    `Warning: the database is used, as it holds games, but ${problem}. Restore a backup into one made with: ${remedy}`,
  );
  return false;
}

/** An entry is JSON, which can write any letter in ASCII. */
function inAscii({ entry, ...place }: Row): Row {
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return { ...place, entry: entry.replace(/[\u0080-\uffff]/g, escaped) };
}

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

export async function openPostgres(url: string, listener: Listener, log: Log): Promise<Database> {
  const config = { connectionString: url, connectionTimeoutMillis: PATIENCE, query_timeout: PATIENCE };
  // Not among the connection's parameters, which a pooler in between may refuse.
  const onConnect = (client: pg.ClientBase): Promise<unknown> =>
    client.query(`SET statement_timeout = ${STATEMENT_TIME}`);
  const pool = new pg.Pool({ ...config, max: CONNECTIONS, onConnect });
  // The pool drops an idle connection that breaks, and the next query reports the cause.
  pool.on('error', () => undefined);
  let isUnicode: boolean;
  try {
    isUnicode = await checkEncoding(pool, log);
    await migrate(pool);
  } catch (error) {
    await pool.end();
    throw withRemedy(error);
  }
  const stopListening = listen(config, listener);

  async function select<Selected extends object>(text: string, values: unknown[]): Promise<Selected[]> {
    return (await pool.query<Selected>(text, values)).rows;
  }

  return {
    async write({ rows, seen, now }: Batch): Promise<Set<string>> {
      const text = JSON.stringify(isUnicode ? rows : rows.map(inAscii));
      const appended = await select<{ game: string }>(WRITE, [text, JSON.stringify(seen), now]);
      return new Set(appended.map(({ game }) => game));
    },
    async read(game, from) {
      const text = `SELECT entry FROM entries WHERE game = $1 AND number >= $2 ORDER BY number LIMIT ${ROWS_A_READ}`;
      return (await select<{ entry: string }>(text, [game, from])).map(({ entry }) => entry);
    },
    readSeen: (game) => select('SELECT claim, moves FROM seen WHERE game = $1', [game]),
    activity: async () => (await select<Activity>(ACTIVITY, []))[0] ?? { latest: null, middle: null },
    removeIdle: async (before) =>
      (await select<{ text: string }>(removalOfIdle('$1'), [before])).map(({ text }) => text),
    async publish(messages) {
      await select(`SELECT pg_notify('${CHANNELS.message}', text) FROM unnest($1::text[]) AS text`, [messages]);
    },
    async close() {
      await Promise.all([stopListening(), pool.end()]);
    },
  };
}
