import { TOKEN } from './tokens.ts';

/**
 * The server gives the page at this path too. No stored copy of the app answers it,
 * so a visitor who holds an older version offline gets the one that understands the link.
 */
export const INVITATION_PATH = 'online';

export interface Invitation {
  readonly game: string;
  /** In a private link, which moves a seat. */
  readonly ticket?: string;
}

/** `site` is the page's address, ending in a slash. */
export function makeInvitationLink(site: string, { game, ticket }: Invitation): string {
  return `${site}${INVITATION_PATH}#${ticket ? `seat=${game}.${ticket}` : `join=${game}`}`;
}

/** Null for a link that is cut short. A full stop or a bracket that a messenger leaves on the end does no harm. */
export function parseInvitationHash(hash: string): Invitation | null {
  const [, invited, game = invited, ticket] =
    new RegExp(`^#(?:join=(${TOKEN})|seat=(${TOKEN})\\.(${TOKEN}))(?![A-Za-z0-9])`).exec(hash) ?? [];
  return game ? { game, ...(ticket && { ticket }) } : null;
}

/** The address of the site that a page or a link belongs to. */
export function siteOf(address: string): string {
  return new URL('.', address).href;
}
