// What passes over the connections, as bytes: nobody can fill the process with what it sends, or with what it leaves unread.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { setImmediate as nextRound } from 'node:timers/promises';
import type { Socket } from 'socket.io';
import { type ServerOptions, type WebSocket, WebSocketServer } from 'ws';
import type { ServerEvents } from '../../online/protocol.ts';
import type { FairQueue } from '../fairQueue.ts';

/** An event as Socket.IO's protocol writes it. It is made once, however many are sent it. */
export type Packet = `2${string}`;
type Connection = Socket['conn'];

/** The playback of the longest hidden game fits. */
export const MOST_UNREAD_BYTES = 4_000_000;
const MOST_UNREAD_IN_ALL = 48_000_000;
/** The memory that a waiting packet takes beside its text. */
const PACKET_BYTES = 150;
/** No ordinary message comes near this. */
const LARGE_READ = 8192;

export function packetOf<Event extends keyof ServerEvents>(
  ...event: [name: Event, ...values: Parameters<ServerEvents[Event]>]
): Packet {
  return `2${JSON.stringify(event)}`;
}

function pauseAfterLargeReads(socket: WebSocket, stream: Duplex, work: FairQueue, address: string): void {
  stream.on('data', ({ length }: Buffer) => {
    if (length > LARGE_READ) {
      socket.pause();
      void work.run(address, () => nextRound(socket.resume()));
    }
  });
}

/** WebSockets that take turns: a message each, and after a large read only in their address's turn. */
export function socketsInTurn(
  work: FairQueue,
  addressOf: (request: IncomingMessage) => string,
): typeof WebSocketServer<typeof WebSocket> {
  return class extends WebSocketServer {
    constructor(options?: ServerOptions) {
      super({ ...options, allowSynchronousEvents: false });
    }

    override handleUpgrade(
      request: IncomingMessage,
      stream: Duplex,
      head: Buffer,
      upgraded: (socket: WebSocket, request: IncomingMessage) => void,
    ): void {
      super.handleUpgrade(request, stream, head, (socket) => {
        pauseAfterLargeReads(socket, stream, work, addressOf(request));
        upgraded(socket, request);
      });
    }
  };
}

/** Drops the connections that have left too much unread. A client that is still there comes back, and catches up. */
export class Backlog {
  /** What each has been sent since it last had nothing waiting. */
  readonly #bytes = new Map<Connection, number>();
  readonly #dropped: () => void;
  #total = 0;

  constructor(dropped: () => void) {
    this.#dropped = dropped;
  }

  watch(connection: Connection): void {
    this.#bytes.set(connection, 0);
    connection.on('packetCreate', ({ data = '' }: { data?: string }) => this.#add(connection, data.length));
    connection.on('close', () => this.#forget(connection));
  }

  #add(connection: Connection, length: number): void {
    const before = this.#bytes.get(connection);
    if (before === undefined) {
      return;
    }
    const bytes = (connection.transport.writable ? 0 : before) + length + PACKET_BYTES;
    this.#set(connection, bytes);
    if (bytes > MOST_UNREAD_BYTES) {
      this.#drop(connection);
    } else if (this.#total > MOST_UNREAD_IN_ALL) {
      this.#dropLargest();
    }
  }

  #dropLargest(): void {
    for (const connection of this.#bytes.keys()) {
      if (connection.transport.writable) {
        this.#set(connection, 0);
      }
    }
    for (const [connection] of [...this.#bytes].sort(([, one], [, other]) => other - one)) {
      // Well below the limit, so that this is not needed again with the next packet.
      if (this.#total > 0.75 * MOST_UNREAD_IN_ALL) {
        this.#drop(connection);
      }
    }
  }

  #set(connection: Connection, bytes: number): void {
    this.#total += bytes - (this.#bytes.get(connection) ?? 0);
    this.#bytes.set(connection, bytes);
  }

  #forget(connection: Connection): void {
    this.#set(connection, 0);
    this.#bytes.delete(connection);
  }

  #drop(connection: Connection): void {
    this.#forget(connection);
    // Closing it properly would wait until all has been read.
    connection.request.socket.destroy();
    this.#dropped();
  }
}
