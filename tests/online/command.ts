import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

/** Runs the command line of the source in this folder until the test ends, and collects its lines of JSON. */
export function runIn(folder, ...words) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...words], { cwd: folder });
  const command = { lines: [], errors: '', input: child.stdin, code: once(child, 'close').then(([code]) => code) };
  onTestFinished(() => void child.kill());
  command.output = createInterface(child.stdout).on('line', (line) => command.lines.push(JSON.parse(line)));
  child.stderr.on('data', (text) => {
    command.errors += text;
  });
  return command;
}
