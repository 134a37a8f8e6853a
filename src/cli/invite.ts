import { makeInvitationLink } from '../online/links.ts';
import { createGame } from '../online/socket.ts';
import { makeToken } from '../online/tokens.ts';
import { onlineInEnglish } from './english.ts';
import { recordsIn } from './input.ts';
import { Refusal } from './refusal.ts';

/** The site at an address as a person types it: with or without `http://`, and the slash at its end. */
function readSite(address: string): string {
  const url = URL.parse(address.includes('://') ? address : `http://${address}`);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Refusal(`"${address}" is not a web address, such as http://localhost:4173/.`);
  }
  return url.origin + url.pathname.replace(/\/(index\.html)?$/, '').concat('/');
}

function printError(error: string): void {
  process.exitCode = 1;
  console.log(JSON.stringify({ error }));
}

/** Puts each record of the file on the server, and prints its invitation. */
export async function invite(address: string, file: string): Promise<void> {
  const site = readSite(address);
  for await (const record of recordsIn(file)) {
    if (!record.ok) {
      printError(record.error);
      continue;
    }
    const made = await createGame(site, { record: record.value, key: makeToken(), seats: [] });
    if (made.ok) {
      console.log(JSON.stringify({ link: makeInvitationLink(site, { game: made.game }) }));
    } else if (made.why === 'badRecord' || made.why === 'oneSeat') {
      printError(onlineInEnglish(made));
    } else {
      throw new Refusal(`Cannot invite at ${site}: ${onlineInEnglish(made)}`);
    }
  }
}
