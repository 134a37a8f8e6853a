// SQLite goes on writing to a file that has been deleted or cut short, and lets several processes share one.
import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type Libsql from 'libsql';
import * as v from 'valibot';
import { causeOf } from '../log.ts';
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

/** The lock is the system's, and so ends with the process. It is on a file of its own, as a backup must still read. */
function takeLock(Sqlite: typeof Libsql, path: string): () => void {
  const lock = new Sqlite(path);
  try {
    lock.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw v.is(v.object({ code: v.literal('SQLITE_BUSY') }), error)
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
  static async open(path: string, prepare: (connection: Libsql.Database) => void): Promise<SqliteFile> {
    const Sqlite = await loadLibsql();
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const file = new SqliteFile(Sqlite, existsSync(path) ? realpathSync(path) : path);
    try {
      prepare(file.connection);
      file.#watched = SUFFIXES.map((suffix) => {
        const { ino, size } = statSync(file.#path + suffix, { bigint: true });
        return { path: file.#path + suffix, inode: ino, size };
      });
      return file;
    } catch (error) {
      file.close();
      throw error;
    }
  }

  private constructor(Sqlite: typeof Libsql, path: string) {
    // SQLite would open these for reading alone, and make its other files just as read-only.
    for (const part of SUFFIXES.map((suffix) => path + suffix).filter(existsSync)) {
      accessSync(part, constants.R_OK | constants.W_OK);
    }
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

  /** Another program's VACUUM or checkpoint makes a file shorter too, and loses nothing. */
  #isWhole(path: string, size: bigint): boolean {
    try {
      if (path === `${this.#path}-wal`) {
        // This reads every page that only the log holds.
        this.connection.exec('PRAGMA wal_checkpoint(PASSIVE)');
        return true;
      }
      const pages = 'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size';
      const { bytes } = v.parse(v.object({ bytes: v.number() }), this.connection.prepare(pages).get());
      return path === this.#path && size >= bytes;
    } catch {
      return false;
    }
  }
}
