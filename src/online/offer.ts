/** Below the site's address. The built site has a file here that says no, and our server answers in its place. */
export const OFFER_PATH = 'online.json';

export interface Offer {
  readonly online: boolean;
  /** It is our server, which would offer online play if it could use its database. */
  readonly hasNoDatabase?: true;
  /** Told only to a page at an address that nobody else can open: the addresses that others can. */
  readonly network?: readonly string[];
}

const LOCAL = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/i;
const PRIVATE_ADDRESS = /^((10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254)(\.\d+){2}|\[f[cd][\da-f]{2}:.*\])$/i;
const PRIVATE_NAME = /^([^.:]+|.+\.(local|lan|internal|home\.arpa))$/i;

/** Who can open a link with this host name: this computer alone, one home's or school's network, or anybody. */
export function reachOf(hostname: string): 'local' | 'network' | 'public' {
  if (LOCAL.test(hostname)) {
    return 'local';
  }
  return PRIVATE_ADDRESS.test(hostname) || PRIVATE_NAME.test(hostname) ? 'network' : 'public';
}
