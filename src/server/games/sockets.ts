import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import * as v from 'valibot';
import { MOST_MESSAGE_BYTES, PROTOCOL, type Refused, SOCKET_PATH } from '../../online/protocol.ts';
import type { Log } from '../log.ts';
import { refuse } from './decisions.ts';
import { pastLimit } from './limits.ts';
import { answerMessages, type GameSocket } from './messages.ts';
import { addressOf, isOwnOrigin } from './origin.ts';
import { handshakeSchema } from './schemas.ts';
import type { GameService } from './service.ts';

/** In milliseconds. Together, the time that it takes either end to notice a connection that has fallen silent. */
const PING_INTERVAL = 12_000;
const PING_TIMEOUT = 8000;
const REPEAT_PAUSE = 60_000;

/** Logs a line only if it has not been logged in the last minute. */
function withoutRepeats(log: Log): Log {
  const recent = new Set<string>();
  return (line) => {
    if (!recent.has(line)) {
      recent.add(line);
      setTimeout(() => recent.delete(line), REPEAT_PAUSE).unref();
      log(line);
    }
  };
}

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

/** Takes sockets on this server. Gives the function that drops them all, after which each client tries again. */
export function acceptSockets(http: HttpServer, service: GameService, prefix: string, trustProxy: boolean): () => void {
  const { addresses, limits } = service;
  const logOnce = withoutRepeats(service.log);
  const io = new Server(http, {
    path: prefix + SOCKET_PATH,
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

  io.use((socket, next) => {
    const address = addressOf(socket.request, trustProxy);
    let refusal = refusalOfVersion(socket.handshake.auth);
    if (!refusal && addresses.connect(address)) {
      socket.conn.once('close', () => addresses.disconnect(address));
    } else if (!refusal) {
      logOnce(`A client at ${address} is past the limit connections (${limits.connections}).`);
      refusal = pastLimit('connections', limits.connections);
    }
    next(refusal ? Object.assign(new Error(refusal.why), { data: refusal }) : undefined);
  });
  io.on('connection', (socket: GameSocket) => {
    answerMessages(socket, service, addressOf(socket.request, trustProxy), logOnce);
    dropWhatIsUnused(socket);
  });
  return () => void io.engine.close();
}
