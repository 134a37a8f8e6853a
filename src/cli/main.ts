#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { answerAll, hintAnswer, replayAnswer } from './answers.ts';
import { codeOf, Refusal } from './refusal.ts';
import { serve, USUAL_HOST, USUAL_PORT } from './serve.ts';

const HELP = `Földalatti and Ki nevet a végén? (Ludo)

Usage:
  foldalatti [serve] [--port N] [--host NAME]   serve the app
  foldalatti replay FILE...                     print each record's position after its last move
  foldalatti hint FILE...                       print the strongest computer player's move for each record
  foldalatti puzzles                            print the proven puzzles, one line of JSON each

FILE holds one game record, or many as JSON Lines. "-" is standard input, where each line is
answered as it arrives. Each record gets one line of JSON; a bad one gets {"error":"..."}.

Options:
  --port N      the port to serve on (${USUAL_PORT}); 0 takes any free one
  --host NAME   the address to listen on (${USUAL_HOST}); 0.0.0.0 lets other devices in
  -h, --help    show this text
  --version     show the version

Exit code: 0 if all went well, 1 if a record was bad, 2 if the command could not run.

Example:
  echo '{"format":1,"game":"ludo","first":"red","moves":["roll:6"]}' | foldalatti replay -`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

function misuse(message: string): Refusal {
  return new Refusal(`${message} See --help.`);
}

function readArguments(): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse(`${(error instanceof Error ? error.message : String(error)).split(/\.\s/, 1)[0]}.`);
  }
}

async function run(): Promise<void> {
  const { values, positionals } = readArguments();
  const [command = 'serve', ...files] = positionals;
  if (values.help || command === 'help') {
    console.log(HELP);
  } else if (values.version) {
    console.log(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version);
  } else if (command === 'serve') {
    if (files.length > 0) {
      throw misuse('serve takes no file.');
    }
    await serve(values.host || USUAL_HOST, values.port);
  } else if (command !== 'replay' && command !== 'hint' && command !== 'puzzles') {
    throw misuse(`Unknown command "${command}". The commands are serve, replay, hint and puzzles.`);
  } else if (values.port !== undefined || values.host !== undefined) {
    throw misuse(`--port and --host belong to serve, not to ${command}.`);
  } else if (command === 'puzzles') {
    if (files.length > 0) {
      throw misuse('puzzles takes no file.');
    }
    (await import('./puzzles.ts')).printPuzzles();
  } else if (files.length === 0) {
    throw misuse(`${command} needs a FILE, or "-" for standard input.`);
  } else {
    await answerAll(files, command === 'replay' ? replayAnswer : hintAnswer);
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
