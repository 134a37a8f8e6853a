import { resolve } from 'node:path';
import { type Limits, USUAL_LIMITS } from '../server/games/limits.ts';
import { type Location, usualFolder } from '../server/store/location.ts';
import { Refusal } from './refusal.ts';

export interface ServeOptions {
  readonly host?: string;
  readonly port?: string;
  readonly data?: string;
  readonly database?: string;
  readonly 'trust-proxy'?: boolean;
  readonly limit?: readonly string[];
}

export function readLocation({ data, database }: ServeOptions): Location {
  if (database === undefined) {
    // `npm run` moves to the project's root, but a path is meant from where it was typed.
    const typedIn = ['start', 'cli'].includes(process.env.npm_lifecycle_event ?? '') ? process.env.INIT_CWD : undefined;
    return { folder: data ? resolve(typedIn ?? '.', data) : usualFolder() };
  }
  if (data !== undefined) {
    throw new Refusal('Give --data or --database, not both.');
  }
  if (!/^postgres(ql)?:\/\//.test(database)) {
    throw new Refusal('--database must start with postgres://. For an SQLite file, give its folder with --data.');
  }
  return { url: database };
}

export function readLimits({ limit = [] }: ServeOptions): Partial<Limits> {
  const entries = limit.map((text) => {
    const [, name = '', most] = /^(\w+)=(\d{1,9})$/.exec(text) ?? [];
    if (!Object.hasOwn(USUAL_LIMITS, name)) {
      const names = Object.keys(USUAL_LIMITS).join(', ');
      throw new Refusal(`--limit must be NAME=N, not "${text}". The names are: ${names}.`);
    }
    return [name, Number(most)];
  });
  return Object.fromEntries(entries);
}
