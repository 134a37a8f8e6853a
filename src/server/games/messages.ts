import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { type Answer, MOST_MESSAGE_BYTES, type ServerEvents } from '../../online/protocol.ts';
import { causeOf, type Log } from '../log.ts';
import { StoreDown } from '../store/store.ts';
import { Client, type Outlet } from './client.ts';
import { refuse } from './decisions.ts';
import { Allowance, PERIODS, pastLimit } from './limits.ts';
import { actionSchema, creationSchema, moveCountSchema, peekSchema, visitSchema } from './schemas.ts';
import type { GameService } from './service.ts';

/** Nothing that arrives has a type until it has passed its schema. */
export type GameSocket = Socket<Record<string, (...values: unknown[]) => void>, ServerEvents>;

/** Opening and listing replay whole games, so each counts as this many messages. */
const COSTS: ReadonlyMap<unknown, number> = new Map([
  ['open', 100],
  ['peek', 1000],
]);

function checked<Value>(
  schema: v.GenericSchema<unknown, Value>,
  message: unknown,
  handle: (value: Value) => Answer | Promise<Answer>,
): Answer | Promise<Answer> {
  const parsed = v.safeParse(schema, message, { abortEarly: true });
  return parsed.success ? handle(parsed.output) : refuse('badMessage');
}

function isTooLarge(message: unknown): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(message) ?? '') > MOST_MESSAGE_BYTES;
  } catch {
    // Nesting deep enough to overflow the stack.
    return true;
  }
}

function outletTo(socket: GameSocket): Outlet {
  return {
    update: (update) => socket.emit('update', update),
    roster: (roster) => socket.emit('company', roster),
    reaction: (seat, reaction) => socket.emit('reaction', seat, reaction),
    gone: () => socket.emit('gone'),
  };
}

function route(socket: GameSocket, client: Client, event: unknown, message: unknown): Answer | Promise<Answer> {
  switch (event) {
    case 'act':
      return checked(actionSchema, message, (action) => client.act(action));
    case 'seen':
      return checked(moveCountSchema, message, (moveCount) => {
        client.seen(moveCount);
        return { ok: true };
      });
    case 'open':
      return checked(visitSchema, message, (visit) => client.open(visit, outletTo(socket)));
    case 'create':
      return checked(creationSchema, message, ({ record, key, seats }) => client.create(record, key, seats));
    case 'peek':
      return checked(peekSchema, message, (visits) => client.peek(visits));
    case 'ping':
      return { ok: true };
    default:
      return refuse('badMessage');
  }
}

/** Answers every message of one socket. `logOnce` is for what one client could say a thousand times a second. */
export function answerMessages(socket: GameSocket, service: GameService, address: string, logOnce: Log): void {
  const { messages } = service.limits;
  const client = new Client(service, address);
  const allowance = new Allowance(messages, PERIODS.messages);

  async function answerTo(event: unknown, message: unknown): Promise<Answer> {
    if (!allowance.take(Math.min(messages, COSTS.get(event) ?? 1))) {
      return pastLimit('messages', messages);
    }
    if (isTooLarge(message)) {
      return pastLimit('messageBytes', MOST_MESSAGE_BYTES);
    }
    try {
      return await route(socket, client, event, message);
    } catch (error) {
      if (!(error instanceof StoreDown)) {
        logOnce(`A request failed: ${causeOf(error)}`);
      }
      return refuse('storage');
    }
  }

  socket.onAny(async (event: unknown, message: unknown, ...others: unknown[]) => {
    const reply = others.at(-1) ?? message;
    const answer = await answerTo(event, message);
    if (!answer.ok && answer.why === 'limit') {
      logOnce(`A client at ${address} is past the limit ${answer.limit} (${answer.most}).`);
    }
    if (typeof reply === 'function') {
      reply(answer);
    }
  });
  socket.on('disconnect', () => client.leave());
}
