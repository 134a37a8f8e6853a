// `serve` as the command runs it, but with a site that need not be built. The argument is its options, as JSON.
// Each line of input puts the seats' clock forward by so many milliseconds.
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { serve } from '../../src/cli/serve.ts';

let ahead = 0;
createInterface(process.stdin).on('line', (line) => {
  ahead += Number(line);
  console.log(ahead);
});
process.stdin.unref();
await serve(
  JSON.parse(process.argv[2]),
  fileURLToPath(new URL('../..', import.meta.url)),
  () => performance.now() + ahead,
);
