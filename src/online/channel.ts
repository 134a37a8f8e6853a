import type { GameTypes } from '../rules/game.ts';
import type { Action, Answer, Refused, Visit } from './protocol.ts';
import { ANSWER_TIME, type ClientSocket, openSocket, refusalIn } from './socket.ts';

/** `storage`: the server cannot read or store just now. `ended`: trying again would not help. */
export type ChannelState =
  { readonly is: 'connecting' | 'open' | 'storage' } | { readonly is: 'ended'; readonly refusal: Refused };

/** In milliseconds. */
const RETRY = 1000;
const CHECK_TIME = 2500;

function isPassing(answer: Answer): boolean {
  return (
    !answer.ok &&
    (answer.why === 'storage' || answer.why === 'notOpen' || (answer.why === 'limit' && answer.limit === 'messages'))
  );
}

/** A socket to one game that opens it again after every break, and sends each action until it is answered. */
export class Channel<Types extends GameTypes = GameTypes> {
  readonly socket: ClientSocket<Types>;
  readonly #visit: () => Visit;
  readonly #changed: (state: ChannelState) => void;
  readonly #waiting = new Set<() => void>();
  #state: ChannelState = { is: 'connecting' };
  #isOpened = false;
  #wasEverOpen = false;

  constructor(site: string, visit: () => Visit, changed: (state: ChannelState) => void) {
    this.#visit = visit;
    this.#changed = changed;
    this.socket = openSocket(site, true);
    this.socket.on('connect', () => void this.#open());
    this.socket.on('gone', () => this.#end({ ok: false, why: 'noGame' }));
    this.socket.on('disconnect', () => {
      this.#isOpened = false;
      this.#enter({ is: 'connecting' });
    });
    this.socket.on('connect_error', (error) => {
      const refusal = refusalIn(error);
      if (refusal?.why === 'limit' && this.#wasEverOpen) {
        void this.#pause().then(() => this.#reconnect());
      } else if (refusal) {
        this.#end(refusal);
      }
    });
  }

  get state(): ChannelState {
    return this.#state;
  }

  /** Never rejects. It waits out every break, and every action is safe to send twice. */
  async act(action: Action): Promise<Answer> {
    for (;;) {
      if (this.#state.is === 'ended') {
        return this.#state.refusal;
      }
      if (!this.#isOpened) {
        await this.#pause();
        continue;
      }
      const answer = await this.#answerTo(this.socket.timeout(ANSWER_TIME).emitWithAck('act', action));
      if (answer) {
        this.#enter({ is: !answer.ok && answer.why === 'storage' ? 'storage' : 'open' });
        if (!isPassing(answer)) {
          return answer;
        }
        await this.#pause();
      }
    }
  }

  /** For a device that has just woken, whose socket may be dead without knowing it. */
  check(): void {
    if (this.socket.connected) {
      void this.#answerTo(this.socket.timeout(CHECK_TIME).emitWithAck('ping', null));
    } else {
      this.#reconnect();
    }
  }

  close(): void {
    this.#end({ ok: false, why: 'late' });
  }

  async #open(): Promise<void> {
    const { id } = this.socket;
    while (this.socket.connected && this.socket.id === id) {
      const answer = await this.#answerTo(this.socket.timeout(ANSWER_TIME).emitWithAck('open', this.#visit()));
      if (answer?.ok) {
        this.#isOpened = true;
        this.#wasEverOpen = true;
        this.#enter({ is: 'open' });
        this.#wake();
        return;
      }
      if (answer && !isPassing(answer)) {
        this.#end(answer);
      } else if (answer) {
        this.#enter({ is: answer.why === 'storage' ? 'storage' : 'connecting' });
        await this.#pause();
      }
    }
  }

  /** Null if none came. If the socket does not know that it is dead, it is replaced. */
  async #answerTo(question: Promise<Answer>): Promise<Answer | null> {
    const { id } = this.socket;
    return question.catch(() => {
      if (this.socket.connected && this.socket.id === id) {
        this.#reconnect();
      }
      return null;
    });
  }

  #reconnect(): void {
    if (this.#state.is !== 'ended') {
      this.socket.disconnect().connect();
    }
  }

  /** A short wait, which ends early when the game has opened or the channel has ended. */
  #pause(): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(done);
        resolve();
      };
      const timer = setTimeout(done, RETRY);
      this.#waiting.add(done);
    });
  }

  #wake(): void {
    for (const done of [...this.#waiting]) {
      done();
    }
  }

  #end(refusal: Refused): void {
    this.#enter({ is: 'ended', refusal });
    this.socket.close();
    this.#wake();
  }

  #enter(state: ChannelState): void {
    if (this.#state.is !== 'ended' && this.#state.is !== state.is) {
      this.#state = state;
      this.#changed(state);
    }
  }
}
