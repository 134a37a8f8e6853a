import type { Connection, Message, Reply, Request } from '../connection/connection.ts';
import type { Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';
import { Channel, type ChannelState } from './channel.ts';
import type { Action, Answer, Reaction, Roster, SentUpdate, Visit } from './protocol.ts';
import { isSamePosition, withSent } from './received.ts';
import { ShownMoves } from './shownMoves.ts';
import { makeToken } from './tokens.ts';

/** What a game has only when it is online. */
export type OnlineNews =
  | { readonly type: 'roster' | 'channel' | 'position' | 'unanswered' }
  | { readonly type: 'reaction'; readonly seat: string; readonly reaction: Reaction };

const MOVE_ID_LENGTH = 10;

function replyOf(answer: Answer): Reply {
  if (answer.ok) {
    return answer;
  }
  switch (answer.why) {
    case 'rule':
      return answer;
    case 'computer':
    case 'notYourTurn':
    case 'seatsFree':
    case 'notOffered':
    case 'full':
    case 'late':
      return { ok: false, why: answer.why };
    default:
      return { ok: false, why: 'notAllowed' };
  }
}

/** A game whose referee is on a server. It starts where this device left off, and holds the later updates back. */
export class SocketConnection<Types extends GameTypes = GameTypes> implements Connection<Types> {
  readonly isRemote = true;
  readonly site: string;
  readonly visit: Visit;
  /** Resolves once the game has arrived, or has been refused. Until then the connection keeps trying. */
  readonly opened: Promise<Answer>;
  readonly shownMoves: ShownMoves;
  readonly #channel: Channel<Types>;
  readonly #listeners = new Set<(message: Message<Types>) => void>();
  readonly #watchers = new Set<(news: OnlineNews) => void>();
  /** The updates that are held back, and the latest one that was not. */
  #held: Update<Types>[] | null = [];
  #released: Update<Types> | null = null;
  #latest: Update<Types> | null = null;
  #latestMove: string | null = null;
  #roster: Roster | null = null;
  #shown: number | null = null;
  /** How many moves need no playing back. In a hidden game, what came before a seat was taken does not count. */
  #have: number | undefined;
  #missedUpTo = 0;
  #isBehind = false;
  #seatsAtLatest = '';
  #unanswered: readonly Action[] = [];

  constructor(site: string, visit: Visit, shownMoves: readonly number[] = []) {
    this.shownMoves = new ShownMoves(shownMoves);
    this.site = site;
    this.visit = visit;
    this.#have = visit.have;
    let settle: (answer: Answer) => void = () => undefined;
    this.opened = new Promise((resolve) => {
      settle = resolve;
    });
    this.#channel = new Channel(
      site,
      () => ({ ...visit, have: this.#have, keepsRecord: true }),
      (state) => {
        if (state.is === 'open' || state.is === 'ended') {
          settle(state.is === 'ended' ? state.refusal : { ok: true });
        }
        this.#reportShown();
        this.#announce({ type: 'channel' });
      },
    );
    const { socket } = this.#channel;
    socket.on('update', (sent) => this.#receive(sent));
    socket.on('reaction', (seat, reaction) => this.#announce({ type: 'reaction', seat, reaction }));
    socket.on('company', (roster) => {
      this.#roster = roster;
      this.#announce({ type: 'roster' });
    });
  }

  get seats(): string[] {
    return this.#roster?.seats.filter(({ mine }) => mine).map(({ seat }) => seat) ?? [];
  }

  get roster(): Roster | null {
    return this.#roster;
  }

  get channel(): ChannelState {
    return this.#channel.state;
  }

  /** Held back or not. */
  get latest(): Update<Types> | null {
    return this.#latest;
  }

  /** As the record writes it. */
  get latestMove(): string | null {
    return this.#latestMove;
  }

  /** The count after the last move that was made while this device was away, or not looking. */
  get missedUpTo(): number {
    return this.#missedUpTo;
  }

  /** What has been sent, or waits to be, oldest first. */
  get unanswered(): readonly Action[] {
    return this.#unanswered;
  }

  subscribe(listener: (message: Message<Types>) => void): () => void {
    this.#listeners.add(listener);
    if (this.#released) {
      listener({ type: 'update', update: this.#released });
    }
    return () => void this.#listeners.delete(listener);
  }

  /** Keeps updates from the listeners, while nobody would see them acted out. */
  hold(): void {
    this.#held ??= [];
  }

  /** Passes on what was held back, and all that follows. Of more than `most` updates, the first ones are jumped over. */
  release(most: number = Number.POSITIVE_INFINITY): void {
    const held = this.#held ?? [];
    const landing = held[held.length - most - 1];
    this.#held = null;
    if (landing) {
      this.#pass({ ...landing, move: null, events: [], heldView: null });
    }
    for (const update of landing ? held.slice(-most) : held) {
      this.#pass(update);
    }
  }

  watch(watcher: (news: OnlineNews) => void): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  async send(request: Request): Promise<Reply<Types['rule']>> {
    if (request.type === 'move') {
      return replyOf(await this.move(request.seat, request.move, request.after));
    }
    if (request.type === 'shown') {
      this.shownMoves.noteShownUpTo(request.moveCount);
      this.#shown = this.seats.length > 0 ? request.moveCount : null;
      this.#reportShown();
      return { ok: true };
    }
    const record = request.type === 'record' && this.#latest?.may.share && this.#latest.record;
    return record ? { ok: true, record } : { ok: false, why: 'notAllowed' };
  }

  move(seat: string, move: string, after: number): Promise<Answer> {
    return this.act({ type: 'move', seat, move, after, id: makeToken(MOVE_ID_LENGTH) });
  }

  /** Resolves when the server has answered, however many breaks that takes. */
  async act(action: Action): Promise<Answer> {
    this.#unanswered = [...this.#unanswered, action];
    this.#announce({ type: 'unanswered' });
    const answer = await this.#channel.act(action);
    this.#unanswered = this.#unanswered.filter((other) => other !== action);
    this.#announce({ type: 'unanswered' });
    return answer;
  }

  /** Call when the device wakes, or finds a network. */
  check(): void {
    this.#channel.check();
  }

  close(): void {
    this.#listeners.clear();
    this.#watchers.clear();
    this.#channel.close();
  }

  #reportShown(): void {
    if (this.#shown !== null && this.#latest?.setup.view === 'memory' && this.#channel.state.is === 'open') {
      this.#channel.socket.emit('seen', this.#shown);
    }
  }

  #receive(sent: SentUpdate<Types>): void {
    const before = this.#latest;
    const update = withSent(before, sent);
    if (!update) {
      return;
    }
    this.#latest = update;
    this.#have = update.hidden && this.seats.length === 0 ? undefined : update.moveCount;
    this.#latestMove = sent.whole ? sent.whole.latestMove : (update.move?.text ?? this.#latestMove);
    const isOwn = update.move?.by === 'person' && this.seats.includes(update.move.seat);
    if (update.move && !isOwn && (this.#held || this.#isBehind)) {
      this.#missedUpTo = update.moveCount;
    }
    this.#isBehind = sent.behind ?? false;
    // After a break the server starts from where this client left off, which is no news.
    const hasNothingToShow = update.events.length === 0 && update.heldView === null;
    const hasSameSeats = this.#seatsAtLatest === this.seats.join();
    const isRepeat = before !== null && hasNothingToShow && hasSameSeats && isSamePosition(before, update, sent.behind);
    this.#seatsAtLatest = this.seats.join();
    if (!isRepeat) {
      this.#pass(update);
      this.#announce({ type: 'position' });
    }
  }

  #pass(update: Update<Types>): void {
    if (this.#held && this.#released) {
      this.#held.push(update);
      return;
    }
    const released = this.shownMoves.withoutRepeat(update);
    this.#released = released;
    for (const listener of this.#listeners) {
      listener({ type: 'update', update: released });
    }
  }

  #announce(news: OnlineNews): void {
    for (const watcher of this.#watchers) {
      watcher(news);
    }
  }
}
