import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const PARTS = [
  'size',
  'answers',
  'frames',
  'hand',
  'presses',
  'memory',
  'rules',
  'blockTables',
  'blockPlayers',
  'strategy',
  'ludoPlayers',
  'ludoChances',
  'online',
  'fairness',
];

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`The bench has no part "${unknown}". Its parts are: ${PARTS.join(', ')}.`);
  process.exit(2);
}

if (asked.length === 1) {
  const start = performance.now();
  console.log(`\n== ${asked[0]}`);
  await (await import(`./${asked[0]}.ts`)).run();
  console.log(`(${Math.round((performance.now() - start) / 1000)} s)`);
} else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  // A process for each part, so that none inherits another's heap or warm code.
  for (const part of asked.length > 0 ? asked : PARTS) {
    execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), part], { stdio: 'inherit' });
  }
}
