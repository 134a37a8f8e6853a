import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Connection, latestUpdate, type Message } from '../connection/connection.ts';
import { wait } from '../device/wait.ts';
import type { Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';
import type { CueFeed } from './cues.ts';
import { earlierMoves } from './earlierMoves.ts';
import { type CueSender, createCueSender } from './feed.ts';
import { type AutoMove, DOUBLE_TAP, Pace, pauseBefore } from './pacing.ts';
import { type PresenterState, type Shown, stateFor, type ToldRefusal } from './presenterState.ts';

export type ReadonlyStore<State> = Pick<StoreApi<State>, 'getState' | 'getInitialState' | 'subscribe'>;

export interface PresenterOptions<Types extends GameTypes> {
  /** Moves are shown one by one, and no press counts meanwhile. Otherwise each counts, and the scene catches up. */
  readonly paced: boolean;
  /** What is shown has to be memorised, as in a hidden game, so nothing hurries it. */
  readonly isMemorised?: boolean;
  /** Moves stay told until somebody at this device makes the next. */
  readonly keepsTelling?: boolean;
  /** Asked whenever everything has been shown. */
  autoMove?(update: Update<Types>): AutoMove | null;
}

/** A move waits its turn, and so does a change that is no move, such as resigning. Anything else is a jump. */
function followsOn(update: Update, before: Update): boolean {
  return update.move !== null || update.isKnown === true || update.moveCount === before.moveCount;
}

/** Shows a connection's updates in order, at a pace that people can follow. It starts paused. */
export class Presenter<Types extends GameTypes = GameTypes> {
  readonly feed: CueFeed<Types['view'], Types['event']>;
  readonly store: ReadonlyStore<PresenterState<Types>>;
  readonly pace = new Pace();
  readonly #writable: { setState(change: Partial<PresenterState<Types>>): void };
  readonly #connection: Connection<Types>;
  readonly #options: PresenterOptions<Types>;
  readonly #cues: CueSender<Types['view'], Types['event']>;
  readonly #unsubscribe: () => void;
  /** The update that was cued last, and what will be shown once the scene is through with it. */
  #current: { readonly update: Update<Types>; readonly shown: Promise<Shown<Types>> };
  #queue: Update<Types>[] = [];
  /** Aborted by whatever makes the waiting in progress pointless. Null while paused. */
  #waiting: AbortController | null = null;
  #caughtUp = false;
  /** The update after which the page has last made a move by itself. */
  #autoMovedAfter: Update<Types> | null = null;

  constructor(connection: Connection<Types>, options: PresenterOptions<Types>) {
    const update = latestUpdate(connection);
    const state = stateFor(update, update.heldView !== null);
    const shown = { view: state.view, events: [], toMove: update.toMove, moveCount: update.moveCount };
    const status = { unsaved: false, stalled: false };
    const store = createStore<PresenterState<Types>>(() => ({ ...state, shown, earlier: [], status }));
    this.store = store;
    this.#writable = store;
    this.#connection = connection;
    this.#options = options;
    this.#cues = createCueSender(state.view, () => this.pace.speed);
    this.feed = this.#cues.feed;
    this.#current = { update, shown: Promise.resolve(shown) };
    this.#unsubscribe = connection.subscribe((message) => this.#receive(message));
    // Subscribing repeats the update that is already on the table.
    this.#queue = [];
  }

  /** Starts or carries on. It also asks again for a move by itself, or for a stalled computer's. */
  resume(): void {
    this.#waiting?.abort();
    this.#waiting = new AbortController();
    this.#caughtUp = false;
    void this.#showAll(this.#waiting.signal);
  }

  /** Updates queue up meanwhile, and a computer at this device waits. */
  pause(): void {
    this.#waiting?.abort();
    this.#waiting = null;
  }

  close(): void {
    this.pause();
    this.#unsubscribe();
  }

  /** A person's press. */
  play(move: string): void {
    const { busy, holding, computerToMove, shown } = this.store.getState();
    this.propose(null);
    if (busy && this.#options.paced) {
      this.#refuse(move, computerToMove ? { why: 'computer' } : null);
    } else if (holding) {
      this.#refuse(move, { why: 'holding' });
    } else if (this.#connection.seats.length === 0 && shown.toMove !== null) {
      this.#refuse(move, { why: 'notYourSeat' });
    } else {
      this.pace.notePress();
      void this.#send(move);
    }
  }

  /** Shows a move without playing it, or takes that back. */
  propose(move: string | null): void {
    if (move !== this.store.getState().proposed) {
      this.#set({ proposed: move, refusal: null });
    }
  }

  /** Goes straight to the end of what is waiting to be shown, unless that has to be memorised. */
  skip(): void {
    if (this.#waiting && !this.store.getState().hidden) {
      const last = this.#queue.at(-1) ?? this.#current.update;
      this.#queue = [];
      this.#cue({ ...last, move: null, events: [], heldView: null }, 'snap');
      this.resume();
    }
  }

  /** A tap on the table. Whatever is being watched goes faster, until a person is to move. */
  hurry(): void {
    const { busy, hidden, shown } = this.store.getState();
    if (this.#options.paced && !this.#options.isMemorised && !hidden && (busy || shown.toMove === null)) {
      this.pace.hurry();
    }
  }

  /** Sets a held view down. */
  goOn(): void {
    const { busy, holding } = this.store.getState();
    if (holding && !busy) {
      this.#cue({ ...this.#current.update, heldView: null, events: [] }, 'act');
      this.resume();
    }
  }

  /** Clears a finished game's pieces away. Says whether that ran to its end. */
  async clearAway(): Promise<boolean> {
    const current = this.#current;
    const { clearing, may } = current.update;
    if (clearing) {
      this.#set({ busy: true, may: { ...may, undo: false } });
      await this.#cues.send('act', clearing.view, clearing.events);
    }
    return this.#current === current && this.#waiting !== null;
  }

  #set(change: Partial<PresenterState<Types>>): void {
    this.#writable.setState(change);
  }

  async #send(move: string): Promise<void> {
    const { seats } = this.#connection;
    const { toMove, moveCount } = this.#current.update;
    const seat = seats.find((own) => own === toMove) ?? seats[0] ?? '';
    const current = this.#current;
    const sent = this.#connection.send({ type: 'move', seat, move, after: moveCount });
    // A move that has to travel is begun at once, but only pointed at, as it may never get through.
    const travels = this.#current === current && this.#connection.isRemote && current.update.legal.includes(move);
    if (travels) {
      this.#set({ busy: true, legal: [], pointing: move, refusal: null });
    }
    const reply = await sent;
    if (travels && !reply.ok && this.#waiting) {
      this.resume();
    }
    if (reply.ok || reply.why === 'late' || reply.why === 'notAllowed' || reply.why === 'failed') {
      return;
    }
    this.#refuse(move, reply.why === 'rule' ? reply : { why: reply.why });
  }

  #refuse(move: string, refusal: ToldRefusal<Types['rule']> | null): void {
    if (refusal) {
      this.#set({ refusal: { ...refusal, move, serial: (this.store.getState().refusal?.serial ?? 0) + 1 } });
    }
  }

  #receive(message: Message<Types>): void {
    if (message.type === 'status') {
      const status = { ...this.store.getState().status, ...message.status };
      this.#set(status.stalled ? { status, busy: false } : { status });
      return;
    }
    const { update } = message;
    const follows = followsOn(update, this.#queue.at(-1) ?? this.#current.update);
    const jumps = !follows || !this.#options.paced;
    this.#queue = follows ? [...this.#queue, update] : [update];
    if (this.#waiting && (jumps || this.#caughtUp)) {
      this.#cueNextAtOnce();
      this.resume();
    }
  }

  /** Where nothing is pointed at first, the press is answered in the same task. */
  #cueNextAtOnce(): void {
    const [next] = this.#queue;
    if (next && this.#pauseBefore(next) === 0) {
      this.#cueNext();
    } else {
      this.#set({ busy: true, legal: [] });
    }
  }

  #pauseBefore({ move }: Update<Types>): number {
    return move && this.#options.paced ? pauseBefore(move, this.#connection.seats, this.#current.update) : 0;
  }

  #cueNext(): void {
    const update = this.#queue.shift();
    if (update) {
      this.#cue(update, update.move || update.events.length > 0 ? 'act' : 'snap');
    }
  }

  #cue(update: Update<Types>, kind: 'act' | 'snap'): void {
    const { events, toMove, moveCount } = update;
    const move = (events.length > 0 && update.move) || undefined;
    const isOwn = move?.by === 'person' && this.#connection.seats.includes(move.seat);
    const isChosenHere = isOwn && this.#autoMovedAfter !== this.#current.update;
    const state = stateFor(update, update.heldView !== null);
    this.#set(state);
    const lasts = kind === 'act' && this.#options.paced && !move?.instant;
    const guard = lasts && (isChosenHere || !move ? wait(DOUBLE_TAP) : this.pace.pause(DOUBLE_TAP));
    const ended = Promise.all([this.#cues.send(kind, state.view, events, move?.by), guard]);
    this.#current = {
      update,
      shown: ended.then(() => ({ view: state.view, events, toMove, moveCount, move, isChosenHere })),
    };
  }

  async #showAll(signal: AbortSignal): Promise<void> {
    const shown = await this.#current.shown;
    const [next] = this.#queue;
    if (signal.aborted) {
      return;
    }
    const before = this.store.getState();
    if (shown !== before.shown) {
      this.#set({
        shown,
        earlier: this.#options.keepsTelling ? earlierMoves([...before.earlier, before.shown], shown) : [],
      });
    }
    if (this.store.getState().holding && (!next || followsOn(next, this.#current.update))) {
      this.#set({ busy: false });
    } else if (!next) {
      await this.#awaitNextMove(signal);
    } else if (await this.#pointAt(next.move?.text ?? null, this.#pauseBefore(next), signal)) {
      this.#cueNext();
      await this.#showAll(signal);
    }
  }

  /** Says whether the pause ran to its end. */
  async #pointAt(pointing: string | null, pause: number, signal: AbortSignal): Promise<boolean> {
    if (pause > 0) {
      this.#set({ busy: true, legal: [], pointing });
      await this.pace.pause(pause, signal);
    }
    return !signal.aborted;
  }

  async #awaitNextMove(signal: AbortSignal): Promise<void> {
    const { update } = this.#current;
    const { moveCount, nextMover, legal } = update;
    const auto = this.#options.autoMove?.(update);
    const isWatched = nextMover === 'computer' || nextMover === 'dealer';
    // A finger that is still hurrying the table must not make the next move.
    const tapping = auto || isWatched ? 0 : this.pace.settle();
    if (tapping > 0) {
      await wait(tapping, signal);
      return this.#showAll(signal);
    }
    this.#caughtUp = true;
    if (!auto) {
      this.#set({ busy: isWatched, pointing: null, legal });
    }
    void this.#connection.send({ type: 'shown', moveCount });
    if (auto && (await this.#pointAt(auto.move, auto.pause, signal))) {
      this.#autoMovedAfter = update;
      auto.make();
    }
  }
}
