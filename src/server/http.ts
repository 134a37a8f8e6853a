import { STATUS_CODES } from 'node:http';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { SECURITY_HEADERS } from './policy.ts';

export interface HttpOptions {
  /** The folder of the built site. */
  readonly site: string;
  /** The path that the site stands under, with a slash at both ends. */
  readonly prefix?: string;
}

/** A request that has not arrived whole in this time is dropped, so that it cannot hold a socket for ever. */
const REQUEST_MS = 30_000;

/** Errors are answered in plain words, with no path of this computer, and are never cached. */
function refuse(reply: FastifyReply, status: number): void {
  reply.removeHeader('Content-Encoding');
  reply
    .code(status)
    .headers({ ...SECURITY_HEADERS, 'Cache-Control': 'no-store' })
    .type('text/plain; charset=utf-8')
    .send(`${status} ${STATUS_CODES[status]}\n`);
}

/** Serves the site's files, as Brotli or gzip where the build made such a twin. It is not listening yet. */
export function createHttpServer({ site, prefix = '/' }: HttpOptions): FastifyInstance {
  const app = fastify({
    requestTimeout: REQUEST_MS,
    forceCloseConnections: true,
    frameworkErrors: (error, _request, reply) => refuse(reply, error.statusCode ?? 400),
  });
  app.addHook('onRequest', async (_request, reply) => {
    reply.headers(SECURITY_HEADERS);
  });
  app.setNotFoundHandler(({ url }, reply) => {
    // Some chat apps escape a link's #, which makes its game part of the path.
    const [, page, fragment] = /^[^?]*?\/([\w.]*)%23([!-.0-~]+)$/.exec(url) ?? [];
    // Relative, as a proxy may have taken a sub-path off.
    return fragment ? reply.redirect(`./${page}#${fragment}`) : refuse(reply, 404);
  });
  app.setErrorHandler((error: FastifyError, _request, reply) => refuse(reply, error.statusCode ?? 500));

  // Files in assets/ have their content's hash in their names; the rest change with every version.
  const hashed = join(site, 'assets') + sep;
  app.register(fastifyStatic, {
    root: site,
    prefix,
    preCompressed: true,
    dotfiles: 'ignore',
    cacheControl: false,
    setHeaders(response, path): void {
      response.setHeader('Cache-Control', path.startsWith(hashed) ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('Vary', 'Accept-Encoding');
    },
  });
  return app;
}
