/** Below the site's address. The built site has a file here that says no, and our server answers in its place. */
export const OFFER_PATH = 'online.json';

export interface Offer {
  readonly online: boolean;
  /** Told only to a page at an address that nobody else can open: the addresses that others can. */
  readonly network?: readonly string[];
}

/** Whether this host name means "this computer" to whoever opens it. */
export function isLocalOnly(hostname: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/i.test(hostname);
}

/** Whether this host name is found only from within one home's or school's network. */
export function isPrivateNetwork(hostname: string): boolean {
  const privateAddress = /^((10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254)(\.\d+){2}|\[f[cd][\da-f]{2}:.*\])$/i;
  const privateName = /^([^.:]+|.+\.(local|lan|internal|home\.arpa))$/i;
  return privateAddress.test(hostname) || privateName.test(hostname);
}
