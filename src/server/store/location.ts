import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Log } from '../log.ts';
import type { Database, Listener } from './database.ts';

/** Where the games are kept: in an SQLite file in a folder, or in PostgreSQL. */
export type Location = { readonly folder: string } | { readonly url: string };

const FILE = 'games.sqlite';

/** The folder in which this system's programs keep a user's data. */
export function usualFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  const bySystem: Partial<Record<NodeJS.Platform, string>> = {
    win32: LOCALAPPDATA || join(homedir(), 'AppData', 'Local'),
    darwin: join(homedir(), 'Library', 'Application Support'),
  };
  return join(XDG_DATA_HOME || bySystem[process.platform] || join(homedir(), '.local', 'share'), 'foldalatti');
}

/** For the log, and so without a user name or a password. */
export function describeLocation(location: Location): string {
  if ('folder' in location) {
    return join(location.folder, FILE);
  }
  const url = URL.parse(location.url);
  return url ? `${url.protocol}//${url.host}${url.pathname}` : 'PostgreSQL';
}

export async function openDatabase(location: Location, listener: Listener, log: Log): Promise<Database> {
  return 'folder' in location
    ? (await import('./sqlite.ts')).openSqlite(join(location.folder, FILE), log)
    : (await import('./postgres.ts')).openPostgres(location.url, listener, log);
}
