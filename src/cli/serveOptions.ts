import { resolve } from 'node:path';
import { type Limits, USUAL_LIMITS } from '../server/games/limits.ts';
import { type Location, usualFolder } from '../server/store/location.ts';
import { Refusal } from './refusal.ts';

export const USUAL_PORT = 4173;
export const USUAL_HOST = 'localhost';
const HIGHEST_PORT = 65_535;
const POSTGRES_URL = /^postgres(ql)?:\/\//;

export interface ServeOptions {
  readonly host?: string;
  readonly port?: string;
  readonly data?: string;
  readonly database?: string;
  readonly 'trust-proxy'?: boolean;
  readonly limit?: readonly string[];
  readonly 'metrics-port'?: string;
}

export interface Settings {
  readonly host: string;
  /** Left out if none was asked for. */
  readonly port?: number;
  /** The flags or variables that chose the host and the ports, for an error to name. */
  readonly chosenBy: { readonly host: string; readonly port: string; readonly metricsPort: string };
  readonly location: Location;
  readonly trustProxy: boolean;
  readonly limits: Partial<Limits>;
  readonly metricsPort?: number;
}

/** An option's value, and the flag or variable that it came from. */
interface Given {
  readonly text: string;
  readonly by: string;
}

/** One place that options come from. */
type Source = (option: keyof ServeOptions) => Given | undefined;

/** What hosting platforms set. Outside the image, these may belong to another program. */
const PLATFORM_VARIABLES: Partial<Record<keyof ServeOptions, string>> = { port: 'PORT', database: 'DATABASE_URL' };

export const SERVE_OPTIONS = ['port', 'host', 'data', 'database', 'trust-proxy', 'limit', 'metrics-port'] as const;

function variableOf(option: keyof ServeOptions): string {
  return `FOLDALATTI_${option.toUpperCase().replaceAll('-', '_')}`;
}

/** The variables that look like ours and are not, most likely by a slip. */
export function unknownVariables(env: NodeJS.ProcessEnv): string[] {
  const known = [...SERVE_OPTIONS.map(variableOf), 'FOLDALATTI_IMAGE'];
  return Object.keys(env).filter((name) => name.startsWith('FOLDALATTI_') && !known.includes(name));
}

/** The first that has an option wins. */
function sourcesOf(flags: ServeOptions, env: NodeJS.ProcessEnv): Source[] {
  const variable = (by = ''): Given | undefined => {
    const text = env[by]?.trim();
    return text ? { text, by } : undefined;
  };
  return [
    (option) => (flags[option] === undefined ? undefined : { text: String(flags[option]), by: `--${option}` }),
    (option) => variable(variableOf(option)),
    (option) => (env.FOLDALATTI_IMAGE ? variable(PLATFORM_VARIABLES[option]) : undefined),
  ];
}

function readPort({ text, by }: Given): number {
  if (!/^\d+$/.test(text) || Number(text) > HIGHEST_PORT) {
    throw new Refusal(`${by} must be a whole number from 0 to ${HIGHEST_PORT}, not "${text}".`);
  }
  return Number(text);
}

function readSwitch({ text, by }: Given): boolean {
  if (!/^(true|1|false|0)$/i.test(text)) {
    throw new Refusal(`${by} must be true or false, or 1 or 0, not "${text}".`);
  }
  return /^(true|1)$/i.test(text);
}

/** The folder and the database are one choice, so a single source makes it. No refusal repeats a URL's password. */
function readLocation(sources: readonly Source[], env: NodeJS.ProcessEnv): Location {
  const source = sources.find((one) => one('data') ?? one('database'));
  const [data, database] = [source?.('data'), source?.('database')];
  if (data && database) {
    throw new Refusal(`Give ${data.by} or ${database.by}, not both.`);
  }
  if (database) {
    if (!POSTGRES_URL.test(database.text)) {
      throw new Refusal(`${database.by} must start with postgres://. For an SQLite file, give its folder with --data.`);
    }
    return { url: database.text };
  }
  if (data && POSTGRES_URL.test(data.text)) {
    throw new Refusal(`${data.by} must be a folder. Give PostgreSQL's URL with --database or FOLDALATTI_DATABASE.`);
  }
  // `npm run` moves to the project's root, but a path is meant from where it was typed.
  const typedIn = ['start', 'home', 'cli'].includes(env.npm_lifecycle_event ?? '') ? env.INIT_CWD : undefined;
  return { folder: data?.text ? resolve(typedIn ?? '.', data.text) : usualFolder() };
}

function readLimits({ text, by }: Given): [name: string, most: number][] {
  // A comma between digits stays in its number, so that the refusal shows all of it.
  return (text.match(/(?:[^\s,]|,(?=\d))+/g) ?? [text]).map((one) => {
    const [, name = '', most] = /^(\w+)=(\d{1,9})$/.exec(one) ?? [];
    if (!Object.hasOwn(USUAL_LIMITS, name)) {
      const names = Object.keys(USUAL_LIMITS).join(', ');
      throw new Refusal(`${by} must be NAME=N, not "${one}". N is in digits alone, and NAME is one of: ${names}.`);
    }
    return [name, Number(most)];
  });
}

/** What `serve` is to do, by its flags and, for those that are not given, by the environment. */
export function readSettings(flags: ServeOptions, env: NodeJS.ProcessEnv): Settings {
  const sources = sourcesOf(flags, env);
  const all = (option: keyof ServeOptions): Given[] => sources.flatMap((source) => source(option) ?? []);
  const [[host], [port], [metrics], [trust]] = [all('host'), all('port'), all('metrics-port'), all('trust-proxy')];
  const settings: Settings = {
    host: host?.text || USUAL_HOST,
    port: port && readPort(port),
    chosenBy: { host: host?.by ?? '--host', port: port?.by ?? '--port', metricsPort: metrics?.by ?? '--metrics-port' },
    location: readLocation(sources, env),
    trustProxy: trust ? readSwitch(trust) : false,
    // Of two entries for one name, the later wins.
    limits: Object.fromEntries(all('limit').reverse().flatMap(readLimits)),
    metricsPort: metrics && readPort(metrics),
  };
  if (metrics && settings.metricsPort && settings.metricsPort === (settings.port ?? USUAL_PORT)) {
    throw new Refusal(`${metrics.by} must not be the port of the page, ${settings.metricsPort}.`);
  }
  return settings;
}
