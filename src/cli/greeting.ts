import { renderUnicodeCompact } from 'uqr';
import type { Addresses } from '../server/addresses.ts';

/** White on black whatever the terminal's theme is, as some cameras cannot read a code in negative. */
function inFixedColours(line: string): string {
  return `\u001b[97;40m${line}\u001b[0m`;
}

/** What `serve` prints. Programs read the address from its first line. */
export function greeting({ here, network }: Addresses, hasColours: boolean): string {
  const first = `Földalatti is at ${here} (Ctrl+C stops it)`;
  const [likeliest] = network;
  if (likeliest === undefined) {
    return first;
  }
  const code = renderUnicodeCompact(likeliest, { border: 2 }).split('\n');
  return [
    first,
    'Other devices on this network can open:',
    ...network.map((address) => `  ${address}`),
    `Or point a phone's camera at this code for ${likeliest}`,
    ...(hasColours ? code.map(inFixedColours) : code),
  ].join('\n');
}
