import type { IncomingMessage } from 'node:http';

/** The value that the nearest proxy added. Whatever stands before it is the client's own word. */
function lastForwarded({ headers }: IncomingMessage, name: string): string | undefined {
  return headers[name]?.toString().split(',').at(-1)?.trim() || undefined;
}

export function addressOf(request: IncomingMessage, trustProxy: boolean): string {
  return (trustProxy && lastForwarded(request, 'x-forwarded-for')) || request.socket.remoteAddress || '';
}

/** With its port, if one was asked for. */
export function hostOf(request: IncomingMessage, trustProxy: boolean): string {
  return (trustProxy && lastForwarded(request, 'x-forwarded-host')) || request.headers.host || '';
}

/** A browser names the page that opens a socket. A program names none, and is let in. */
export function isOwnOrigin(request: IncomingMessage, trustProxy: boolean): boolean {
  const { origin } = request.headers;
  if (origin === undefined) {
    return true;
  }
  const page = URL.parse(origin);
  return page !== null && page.host === URL.parse(`${page.protocol}//${hostOf(request, trustProxy)}`)?.host;
}
