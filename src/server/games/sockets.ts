import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server } from 'socket.io';
import * as v from 'valibot';
import { MOST_MESSAGE_BYTES, PROTOCOL, type Refused, SOCKET_PATH } from '../../online/protocol.ts';
import { refuse } from './decisions.ts';
import { pastLimit } from './limits.ts';
import { answerMessages, type GameSocket } from './messages.ts';
import { addressOf, isOwnOrigin } from './origin.ts';
import { handshakeSchema } from './schemas.ts';
import type { GameService } from './service.ts';
import { Backlog, MOST_UNREAD_BYTES, socketsInTurn } from './traffic.ts';

/** In milliseconds. Together, the time that it takes either end to notice a connection that has fallen silent. */
const PING_INTERVAL = 12_000;
const PING_TIMEOUT = 8000;

function refusalOfVersion(auth: unknown): Refused | null {
  const protocol = v.is(handshakeSchema, auth) ? auth.protocol : 0;
  return protocol === PROTOCOL ? null : refuse(protocol < PROTOCOL ? 'oldClient' : 'oldServer');
}

/** Socket.IO would keep a request's headers, and a room of the socket's own, for as long as the socket. */
function dropWhatIsUnused(socket: GameSocket): void {
  Object.assign(socket.request, { headers: {}, rawHeaders: [] });
  Object.assign(socket.handshake, { headers: {}, query: {} });
  void socket.nsp.adapter.delAll(socket.id);
}

/**
 * Once a server takes WebSockets, Node hands over every request that offers an upgrade, such as `Upgrade: h2c`. An offer
 * may be ignored, so the request is given back without it. The connection then ends, as each giving back adds listeners to it.
 */
function answerWithoutUpgrade(http: HttpServer, request: IncomingMessage, stream: Duplex, head: Buffer): void {
  const { method, url, httpVersion, headersDistinct } = request;
  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    name === 'upgrade' || name === 'connection' ? [] : values.map((value) => `${name}: ${value}\r\n`),
  );
  const text = `${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}Connection: close\r\n\r\n`;
  stream.unshift(Buffer.concat([Buffer.from(text, 'latin1'), head]));
  http.emit('connection', stream);
}

/** Takes sockets on this server. Gives the function that drops them all, after which each client tries again. */
export function acceptSockets(http: HttpServer, service: GameService, prefix: string, trustProxy: boolean): () => void {
  const { addresses, limits, logOnce, work } = service;
  const path = prefix + SOCKET_PATH;
  const backlog = new Backlog(() => {
    logOnce(`A connection was dropped, as too much waited to be read (the limit is ${MOST_UNREAD_BYTES} bytes).`);
    service.happenings.emit('refused', 'unreadBytes');
  });
  const io = new Server(http, {
    path,
    destroyUpgrade: false,
    wsEngine: socketsInTurn(work, (request) => addressOf(request, trustProxy)),
    // Polling needs sticky routing.
    transports: ['websocket'],
    serveClient: false,
    pingInterval: PING_INTERVAL,
    pingTimeout: PING_TIMEOUT,
    connectTimeout: PING_TIMEOUT,
    // A message somewhat over the limit is refused by name. One far over it is not even read.
    maxHttpBufferSize: 8 * MOST_MESSAGE_BYTES,
    allowRequest(request, decided) {
      const isOwn = isOwnOrigin(request, trustProxy);
      if (!isOwn) {
        logOnce('A socket from another origin was refused. Behind a proxy, pass the Host header on.');
      }
      decided(isOwn ? null : 'Another origin', isOwn);
    },
  });

  http.on('upgrade', (request, stream, head) => {
    if (!request.url?.startsWith(path)) {
      answerWithoutUpgrade(http, request, stream, head);
    }
  });
  io.engine.on('connection', (connection) => backlog.watch(connection));
  io.use((socket, next) => {
    const address = addressOf(socket.request, trustProxy);
    let refusal = refusalOfVersion(socket.handshake.auth);
    if (!refusal && addresses.connect(address)) {
      socket.conn.once('close', () => addresses.disconnect(address));
    } else if (!refusal) {
      service.noteRefusal(address, 'connections', limits.connections);
      refusal = pastLimit('connections', limits.connections);
    }
    next(refusal ? Object.assign(new Error(refusal.why), { data: refusal }) : undefined);
  });
  io.on('connection', (socket: GameSocket) => {
    answerMessages(socket, service, addressOf(socket.request, trustProxy));
    dropWhatIsUnused(socket);
  });
  return () => void io.engine.close();
}
