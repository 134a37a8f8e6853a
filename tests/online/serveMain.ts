// `serve` as the command runs it, but with a site that need not be built. The argument is its options, as JSON.
import { fileURLToPath } from 'node:url';
import { serve } from '../../src/cli/serve.ts';

await serve(JSON.parse(process.argv[2]), fileURLToPath(new URL('../..', import.meta.url)));
