import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { type Answer, MOST_MESSAGE_BYTES, type ServerEvents } from '../../online/protocol.ts';
import { causeOf } from '../log.ts';
import { StoreDown } from '../store/store.ts';
import { Client } from './client.ts';
import { refuse } from './decisions.ts';
import { Allowance, PERIODS, pastLimit } from './limits.ts';
import { actionSchema, creationSchema, moveCountSchema, peekSchema, visitSchema } from './schemas.ts';
import type { GameService } from './service.ts';

/** Nothing that arrives has a type until it has passed its schema. */
export type GameSocket = Socket<Record<string, (...values: unknown[]) => void>, ServerEvents>;

/** Opening and listing read from the database, so each counts as this many messages, and more for a long game. */
const COSTS: ReadonlyMap<unknown, number> = new Map([
  ['open', 100],
  ['peek', 1000],
]);
/** So many bytes of a message count as one more. */
const BYTES_A_MESSAGE = 200;

function checked<Value>(
  schema: v.GenericSchema<unknown, Value>,
  message: unknown,
  handle: (value: Value) => Answer | Promise<Answer>,
): Answer | Promise<Answer> {
  const parsed = v.safeParse(schema, message, { abortEarly: true });
  return parsed.success ? handle(parsed.output) : refuse('badMessage');
}

function bytesOf(message: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(message) ?? '');
  } catch {
    // Nesting deep enough to overflow the stack.
    return MOST_MESSAGE_BYTES + 1;
  }
}

function route(client: Client, event: unknown, message: unknown, bytes: number): Answer | Promise<Answer> {
  switch (event) {
    case 'act':
      return checked(actionSchema, message, (action) => client.act(action));
    case 'seen':
      return checked(moveCountSchema, message, (moveCount) => {
        client.seen(moveCount);
        return { ok: true };
      });
    case 'open':
      return checked(visitSchema, message, (visit) => client.open(visit));
    case 'create':
      return checked(creationSchema, message, (creation) => client.create(creation, bytes));
    case 'peek':
      return checked(peekSchema, message, (visits) => client.peek(visits));
    case 'ping':
      return { ok: true };
    default:
      return refuse('badMessage');
  }
}

/** Answers every message of one socket. */
export function answerMessages(socket: GameSocket, service: GameService, address: string): void {
  const { messages } = service.limits;
  const allowance = new Allowance(messages, PERIODS.messages);
  const client = new Client(service, { address, allowance, send: (packet) => socket.conn.write(packet) });

  async function answerTo(event: unknown, message: unknown): Promise<Answer> {
    if (!allowance.take(Math.min(messages, COSTS.get(event) ?? 1))) {
      return pastLimit('messages', messages);
    }
    const bytes = bytesOf(message);
    allowance.spend(Math.floor(bytes / BYTES_A_MESSAGE));
    if (bytes > MOST_MESSAGE_BYTES) {
      return pastLimit('messageBytes', MOST_MESSAGE_BYTES);
    }
    try {
      return await route(client, event, message, bytes);
    } catch (error) {
      if (!(error instanceof StoreDown)) {
        service.logOnce(`A request failed: ${causeOf(error)}`);
      }
      return refuse('storage');
    }
  }

  socket.onAny(async (event: unknown, message: unknown, ...others: unknown[]) => {
    const reply = others.at(-1) ?? message;
    const answer = await answerTo(event, message);
    if (!answer.ok && answer.why === 'limit') {
      service.noteRefusal(address, answer.limit, answer.most);
    }
    if (typeof reply === 'function') {
      reply(answer);
    }
  });
  socket.on('disconnect', () => client.leave());
}
