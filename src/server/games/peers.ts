import * as v from 'valibot';
import { REACTIONS } from '../../online/protocol.ts';
import { makeToken } from '../../online/tokens.ts';

/** In milliseconds. A process that was killed says no goodbye, so its guests count as gone once it falls silent. */
const HEARTBEAT = 2000;
const SILENCE = 7000;

const game = v.string();
const seats = v.pipe(v.array(v.string()), v.readonly());
const noticeSchema = v.variant('type', [
  v.object({ type: v.picklist(['alive', 'leaving']) }),
  /** Asks who is at one game or, without one, at any. */
  v.object({ type: v.literal('ask'), game: v.optional(game) }),
  v.object({
    type: v.literal('attendance'),
    game,
    seats,
    programs: v.optional(seats, []),
    watchers: v.number(),
  }),
  v.object({ type: v.literal('reaction'), game, seat: v.string(), reaction: v.picklist(REACTIONS) }),
  v.object({ type: v.literal('removed'), game }),
]);
const messageSchema = v.pipe(v.string(), v.parseJson(), v.object({ from: v.string(), notice: noticeSchema }));

/** What is told to the other processes, and never stored. */
export type Notice = v.InferOutput<typeof noticeSchema>;

/** The other processes that serve the same database. Until `start`, there are none to tell. */
export class Peers {
  readonly self = makeToken(8);
  readonly #publish: (message: string) => void;
  readonly #hear: (from: string, notice: Notice) => void;
  readonly #heardAt = new Map<string, number>();
  #told = 0;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(publish: (message: string) => void, hear: (from: string, notice: Notice) => void) {
    this.#publish = publish;
    this.#hear = hear;
  }

  start(): void {
    this.#heartbeat ??= setInterval(() => this.#sendHeartbeat(), HEARTBEAT).unref();
  }

  stop(): void {
    this.tell({ type: 'leaving' });
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
  }

  tell(notice: Notice): void {
    if (this.#heartbeat) {
      // Numbered, because PostgreSQL delivers only one of the notices of a transaction that read alike.
      this.#told += 1;
      this.#publish(JSON.stringify({ from: this.self, number: this.#told, notice }));
    }
  }

  receive(text: string): void {
    const message = v.safeParse(messageSchema, text);
    if (!message.success || message.output.from === this.self) {
      return;
    }
    const { from, notice } = message.output;
    if (!this.#heardAt.has(from)) {
      // It is new, or was taken for gone.
      this.tell({ type: 'ask' });
    }
    this.#heardAt.set(from, performance.now());
    this.#hear(from, notice);
  }

  #sendHeartbeat(): void {
    this.tell({ type: 'alive' });
    for (const [peer, heardAt] of this.#heardAt) {
      if (performance.now() - heardAt > SILENCE) {
        this.#heardAt.delete(peer);
        this.#hear(peer, { type: 'leaving' });
      }
    }
  }
}
