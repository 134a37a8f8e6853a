// SQLite goes on writing to a file that has been deleted or cut short, and lets several processes share one.
import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type Libsql from 'libsql';
import * as v from 'valibot';
import { causeOf, codeOf, type Log } from '../log.ts';
import { Unusable, UnusableUntilRestart } from './database.ts';

const SUFFIXES = ['', '-wal', '-shm', '-lock'];
const REMEDY = 'Stop the server, put a backup in its place or delete the folder, and start it again.';

async function loadLibsql(): Promise<typeof Libsql> {
  try {
    return (await import('libsql')).default;
  } catch (error) {
    throw new UnusableUntilRestart(
      'SQLite needs the package libsql, which is missing or does not load on this system. Install it with ' +
        '"npm install --include=optional" (on Windows it also needs the Microsoft Visual C++ Redistributable), ' +
        `or use PostgreSQL with --database. ${causeOf(error)}`,
    );
  }
}

function damaged(path: string): Unusable {
  return new UnusableUntilRestart(`${path} is damaged. ${REMEDY}`);
}

/** Gives the file's own path, behind any link. */
function prepareFolder(path: string): string {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Error(`--data must name a folder that the server can make or open (${causeOf(error)}).`);
  }
  const real = existsSync(path) ? realpathSync(path) : path;
  // SQLite would open a read-only file for reading alone, and make its other files just as read-only.
  for (const part of [dirname(real), ...SUFFIXES.map((suffix) => real + suffix)].filter(existsSync)) {
    try {
      accessSync(part, constants.R_OK | constants.W_OK);
    } catch (error) {
      throw new Error(`the server may not write to ${part} (${causeOf(error)}). Allow that; no restart is needed.`);
    }
  }
  return real;
}

/** The lock is the system's, and so ends with the process. It is on a file of its own, as a backup must still read. */
function takeLock(Sqlite: typeof Libsql, path: string): () => void {
  const lock = new Sqlite(path);
  try {
    lock.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw codeOf(error) === 'SQLITE_BUSY'
      ? new Unusable(
          'another server is using this file. Stop that one, or give this one a folder of its own with --data.',
        )
      : error;
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}

interface Watched {
  readonly path: string;
  readonly inode: bigint;
  size: bigint;
}

/** An SQLite file that this process alone serves, and that says when what it holds is no longer on the disk. */
export class SqliteFile {
  readonly connection: Libsql.Database;
  readonly #path: string;
  readonly #unlock: () => void;
  #watched: Watched[] = [];
  #damage: Unusable | null = null;

  /** `prepare` must write, so that all of SQLite's files are there after it. */
  static async open(path: string, prepare: (connection: Libsql.Database) => void, log: Log): Promise<SqliteFile> {
    const Sqlite = await loadLibsql();
    const real = prepareFolder(path);
    const isLost =
      !statSync(real, { throwIfNoEntry: false })?.size && SUFFIXES.some((suffix) => existsSync(real + suffix));
    const file = new SqliteFile(Sqlite, real);
    try {
      prepare(file.connection);
      file.#checkAtStart();
      file.#watched = SUFFIXES.map((suffix) => {
        const { ino, size } = statSync(file.#path + suffix, { bigint: true });
        return { path: file.#path + suffix, inode: ino, size };
      });
      if (isLost) {
        log(`Warning: ${real} is empty or gone, so there are no games. If there were any, restore a backup now.`);
      }
      return file;
    } catch (error) {
      file.close();
      throw ['SQLITE_CORRUPT', 'SQLITE_NOTADB'].includes(codeOf(error) ?? '') ? damaged(real) : error;
    }
  }

  private constructor(Sqlite: typeof Libsql, path: string) {
    this.#path = path;
    this.#unlock = takeLock(Sqlite, `${path}-lock`);
    try {
      this.connection = new Sqlite(path);
    } catch (error) {
      this.#unlock();
      throw error;
    }
  }

  /** Throws if a restart would not find what has been written. */
  check(): void {
    for (const part of this.#damage ? [] : this.#watched) {
      const now = statSync(part.path, { bigint: true, throwIfNoEntry: false });
      if (now?.ino !== part.inode) {
        throw new Unusable(`${part.path} has been deleted or replaced. ${REMEDY}`);
      }
      if (now.size < part.size && !this.#isWhole(part.path, now.size)) {
        this.#damage = new Unusable(`${part.path} has been cut short. ${REMEDY}`);
        break;
      }
      part.size = now.size;
    }
    if (this.#damage) {
      throw this.#damage;
    }
  }

  close(): void {
    try {
      this.connection.close();
    } finally {
      this.#unlock();
    }
  }

  #bytesOfAllPages(): number {
    const pages = 'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size';
    return v.parse(v.object({ bytes: v.number() }), this.connection.prepare(pages).get()).bytes;
  }

  /** After a crash the log holds the pages that the file lacks, and SQLite takes it on trust that it holds them all. */
  #checkAtStart(): void {
    const isShort = statSync(this.#path).size < this.#bytesOfAllPages();
    const isSound = v.tuple([v.object({ quick_check: v.literal('ok') })]);
    if (isShort && !v.is(isSound, this.connection.prepare('PRAGMA quick_check(1)').all())) {
      throw damaged(this.#path);
    }
  }

  /** Another program's VACUUM or checkpoint makes a file shorter too, and loses nothing. */
  #isWhole(path: string, size: bigint): boolean {
    try {
      if (path === `${this.#path}-wal`) {
        // This reads every page that only the log holds.
        this.connection.exec('PRAGMA wal_checkpoint(PASSIVE)');
        return true;
      }
      return path === this.#path && size >= this.#bytesOfAllPages();
    } catch {
      return false;
    }
  }
}
