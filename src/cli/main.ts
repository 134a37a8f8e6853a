#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { codeOf } from '../server/log.ts';
import { analyseAnswer, answerAll, hintAnswer, replayAnswer } from './answers.ts';
import { Refusal } from './refusal.ts';
import { serve } from './serve.ts';
import { SERVE_OPTIONS, USUAL_HOST, USUAL_PORT } from './serveOptions.ts';

const HELP = `Földalatti and Ki nevet a végén? (Ludo)

Usage:
  foldalatti [serve] [--port N] [--host NAME]   serve the app, and online games
  foldalatti replay FILE...                     print each record's position after its last move
  foldalatti hint FILE...                       print the strongest computer player's move for each record
  foldalatti analyse FILE...                    print what each legal move leads to, or in Ludo each seat's chance
  foldalatti puzzles                            print the proven puzzles, one line of JSON each
  foldalatti invite ADDRESS FILE                put a record on the server at ADDRESS, and print its invitation
  foldalatti join LINK                          play there: a line of JSON out for each update, a move in on each line

FILE holds one game record, or many as JSON Lines. "-" is standard input, where each line is
answered as it arrives. Each record gets one line of JSON; a bad one gets {"error":"..."}.

Options:
  --port N          the port to serve on (${USUAL_PORT}); 0 takes any free one
  --host NAME       the address to listen on (${USUAL_HOST}); 0.0.0.0 lets other devices in
  --data DIR        keep online games in an SQLite file in this folder (the user's data folder)
  --database URL    keep them in PostgreSQL instead: postgres://...
  --trust-proxy     believe the X-Forwarded-For and X-Forwarded-Host headers of a reverse proxy
  --no-trust-proxy  do not, whatever the environment says
  --limit NAME=N    change one of the limits on online play; may be repeated
  --metrics-port N  serve Prometheus metrics on this port (none)
  --seat COLOUR     for join: the seat to take (the first that is free)
  --name NAME       for join: the name that the others see
  --watch           for join: take no seat
  -h, --help        show this text
  --version         show the version

Each option of serve can also come from the environment, and a flag wins: FOLDALATTI_PORT, FOLDALATTI_HOST,
FOLDALATTI_DATA, FOLDALATTI_DATABASE, FOLDALATTI_TRUST_PROXY (true or false), FOLDALATTI_LIMIT (NAME=N,NAME=N)
and FOLDALATTI_METRICS_PORT.

Exit code: 0 if all went well, 1 if a record was bad, 2 if the command could not run.

Example:
  echo '{"format":1,"game":"ludo","first":"red","moves":["roll:6"]}' | foldalatti replay -`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  data: { type: 'string' },
  database: { type: 'string' },
  'trust-proxy': { type: 'boolean' },
  limit: { type: 'string', multiple: true },
  'metrics-port': { type: 'string' },
  seat: { type: 'string' },
  name: { type: 'string' },
  watch: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

function misuse(message: string): Refusal {
  return new Refusal(`${message} See --help.`);
}

function readArguments(): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true, allowNegative: true });
  } catch (error) {
    throw misuse(`${(error instanceof Error ? error.message : String(error)).split(/\.\s/, 1)[0]}.`);
  }
}

type Values = ReturnType<typeof readArguments>['values'];

interface Command {
  readonly options?: readonly (keyof Values)[];
  /** The fewest and the most arguments, and what to say of any other number. */
  readonly takes: readonly [least: number, most: number, otherwise: string];
  run(words: string[], values: Values): Promise<void>;
}

const FILES = [1, Number.POSITIVE_INFINITY, 'needs a FILE, or "-" for standard input'] as const;
const NO_FILE = [0, 0, 'takes no file'] as const;

const COMMANDS: Readonly<Record<string, Command>> = {
  serve: {
    options: SERVE_OPTIONS,
    takes: NO_FILE,
    run: (_words, values) => serve(values),
  },
  replay: { takes: FILES, run: (files) => answerAll(files, replayAnswer) },
  hint: { takes: FILES, run: (files) => answerAll(files, hintAnswer) },
  analyse: { takes: FILES, run: (files) => answerAll(files, analyseAnswer) },
  puzzles: { takes: NO_FILE, run: async () => (await import('./puzzles.ts')).printPuzzles() },
  invite: {
    takes: [2, 2, 'needs an ADDRESS, and a FILE or "-" for standard input'],
    run: async ([address = '', file = '']) => (await import('./invite.ts')).invite(address, file),
  },
  join: {
    options: ['seat', 'name', 'watch'],
    takes: [1, 1, 'needs one LINK'],
    run: async ([link = ''], values) => (await import('./join.ts')).join(link, values),
  },
};

async function runCommand(name: string, words: string[], values: Values): Promise<void> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) {
    throw misuse(`Unknown command "${name}". The commands are ${Object.keys(COMMANDS).join(', ')}.`);
  }
  for (const [owner, { options = [] }] of Object.entries(COMMANDS)) {
    const stray = options.find((option) => owner !== name && values[option] !== undefined);
    if (stray) {
      throw misuse(`--${stray} belongs to ${owner}, not to ${name}.`);
    }
  }
  const [least, most, otherwise] = command.takes;
  if (words.length < least || words.length > most) {
    throw misuse(`${name} ${otherwise}.`);
  }
  await command.run(words, values);
}

async function run(): Promise<void> {
  const { values, positionals } = readArguments();
  const [command = 'serve', ...words] = positionals;
  if (values.help || command === 'help') {
    console.log(HELP);
  } else if (values.version) {
    console.log(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version);
  } else {
    await runCommand(command, words, values);
  }
}

process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') {
    throw error;
  }
  // The reader, such as `head`, has all that it wants.
  process.exit();
});

try {
  await run();
} catch (error) {
  if (!(error instanceof Refusal)) {
    throw error;
  }
  console.error(`foldalatti: ${error.message}`);
  process.exitCode = 2;
}
