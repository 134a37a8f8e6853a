import type { EventEmitter } from 'node:events';
import type { Answer, LimitName, Peek, Reaction } from '../../online/protocol.ts';
import type { FairQueue } from '../fairQueue.ts';
import { causeOf, type Log, shortId } from '../log.ts';
import type { Store } from '../store/store.ts';
import type { AddressLimits } from './addressLimits.ts';
import { Audience, type Guest } from './audience.ts';
import { ComputerTurns } from './computerTurns.ts';
import { type Decision, DONE_ALREADY, decide, type LoggedAction, refuse } from './decisions.ts';
import type { Entry } from './entries.ts';
import { GameLog } from './gameLog.ts';
import type { Limits } from './limits.ts';
import type { OnlineGame } from './onlineGame.ts';
import type { Peers } from './peers.ts';
import type { Attendance, Clock } from './presence.ts';
import { RoomLimits } from './roomLimits.ts';
import { furthest } from './seating.ts';
import { packetOf } from './traffic.ts';

/** What can be counted, with no name or id in it. */
export type Happenings = EventEmitter<{
  created: [];
  moved: [];
  committed: [seconds: number];
  refused: [limit: LimitName | 'unreadBytes'];
}>;

export interface RoomContext {
  readonly store: Store;
  readonly peers: Peers;
  readonly limits: Limits;
  readonly addresses: AddressLimits;
  /** For whatever takes long, by address. A move never waits in it. */
  readonly work: FairQueue;
  readonly happenings: Happenings;
  readonly log: Log;
  readonly now: Clock;
}

/** These may give a seat to another device, and the one that had it may have told another process what it has seen. */
const MOVING: readonly LoggedAction['type'][] = ['redeem', 'answer', 'takeBack'];
/** These leave the position and its players as they were. */
const ASIDE: readonly Entry['type'][] = ['offered', 'rematch', 'asked', 'withdrawn', 'refused', 'nudged', 'thinking'];

/** One game at this process, while somebody is at it. It holds nothing that it cannot lose. */
export class Room {
  readonly id: string;
  /** Whoever brought it into this process, and so answers for its computers. */
  readonly address: string;
  readonly game: OnlineGame;
  readonly gameLog: GameLog;
  readonly audience: Audience;
  readonly #context: RoomContext;
  readonly #limits: RoomLimits;
  readonly #computers: ComputerTurns;
  #isClosed = false;

  constructor(id: string, address: string, game: OnlineGame, context: RoomContext) {
    this.id = id;
    this.address = address;
    this.game = game;
    this.#context = context;
    this.audience = new Audience(game, context.now, context.work);
    this.#limits = new RoomLimits(this, context.limits, context.addresses);
    this.gameLog = new GameLog(id, game, context.store, {
      apply: (entry, isOwn) => this.#apply(entry, isOwn),
      storageDown: (isDown) => this.audience.setStorageDown(isDown),
    });
    this.#computers = new ComputerTurns(game, {
      commit: (decision) => this.gameLog.commit(() => this.#limits.checkEntry(decision(), address)),
      failed: (error) => context.log(`The computer in game ${shortId(id)} failed, and tries again: ${causeOf(error)}`),
    });
  }

  /** A computer that is to move carries on. */
  start(): void {
    this.#computers.consider(true);
  }

  admit(guest: Guest, have: number | undefined, asks: boolean): Promise<Answer<{ updates: number }>> {
    return this.gameLog.whenCurrent<{ updates: number }>(async () => {
      const allowed = this.#limits.checkGuest(guest, asks);
      if (!allowed.ok) {
        return allowed;
      }
      if (this.game.seating.heldBy(guest.key).length > 0 && this.game.record.view === 'memory') {
        await this.#readSeen();
      }
      if (this.#isClosed) {
        return refuse('notOpen');
      }
      this.audience.guests.add(guest);
      this.#countGuests();
      this.audience.tellAttendance(guest);
      return { ok: true, updates: this.audience.bringUpToDate(guest, have) };
    });
  }

  leave(guest: Guest): void {
    if (this.audience.guests.delete(guest)) {
      this.#countGuests();
      this.audience.tellAttendance();
    }
  }

  async act(guest: Guest, action: LoggedAction): Promise<Answer> {
    const { key } = guest;
    if (action.type === 'ask') {
      return this.#ask(guest, action);
    }
    if (MOVING.includes(action.type)) {
      const read = await this.gameLog.whenCurrent(() => this.#readSeen());
      if (!read.ok) {
        return read;
      }
    }
    if (action.type === 'move' && this.#isStoodInFor(key, action)) {
      await this.gameLog.commit(() =>
        this.#isStoodInFor(key, action) ? this.#decide(guest, { type: 'takeBack', seat: action.seat }) : DONE_ALREADY,
      );
    }
    return this.gameLog.commit(() => this.#decide(guest, action));
  }

  noteSeen({ key }: Guest, moveCount: number): void {
    const { seating, record } = this.game;
    const moves = Math.min(moveCount, record.moves.length);
    for (const seat of record.view === 'memory' ? seating.heldBy(key) : []) {
      if (moves > (seat.seen ?? -1)) {
        seat.seen = moves;
        this.#context.store.noteSeen({ game: this.id, claim: seat.claim, moves });
      }
    }
  }

  peek(key: string): Promise<Answer<{ peek: Peek }>> {
    return this.gameLog.whenCurrent(() => {
      const { setup, view, toMove, moveCount } = this.game.referee.updateFor({ seats: [], assisted: false });
      const company = this.audience.rosterFor({ key, ticket: null });
      return { ok: true, peek: { setup, view, toMove, moveCount, company } };
    });
  }

  showReaction(seat: string, reaction: Reaction): void {
    this.audience.tellAll(packetOf('reaction', seat, reaction));
  }

  setAttendance(process: string, attendance: Attendance): void {
    if (this.audience.presence.set(process, attendance)) {
      this.audience.tellAttendance();
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#computers.stop();
  }

  /** Only a request that is stored uses the allowance up, so that it can be sent again. */
  async #ask(guest: Guest, action: LoggedAction): Promise<Answer> {
    let isNew = false;
    const answer = await this.gameLog.commit(() => {
      const decision = this.#decide(guest, action);
      isNew = decision.ok && decision.entry !== null;
      return decision;
    });
    if (isNew && answer.ok) {
      this.#limits.requestsOf(guest.address).take();
    }
    return answer;
  }

  #decide({ key, address }: Guest, action: LoggedAction): Decision {
    return this.#limits.checkEntry(decide(this.game, key, action, this.audience.waiting), address);
  }

  /** A new move of a seat's owner takes the seat back from a computer. */
  #isStoodInFor(key: string, { seat, after, id }: Extract<LoggedAction, { type: 'move' }>): boolean {
    const held = this.game.seating.named(seat);
    return held?.holder === 'standIn' && held.key === key && this.game.idOfMove(after) !== id;
  }

  async #readSeen(): Promise<Answer> {
    const counts = await this.#context.store.readSeen(this.id);
    for (const holding of this.game.seating.seats.flatMap((seat) => [seat, ...seat.earlier])) {
      holding.seen = furthest(holding.seen, counts.find(({ claim }) => claim === holding.claim)?.moves ?? null);
    }
    return { ok: true };
  }

  #countGuests(): void {
    const { peers } = this.#context;
    const { attendance } = this.audience;
    if (this.audience.presence.set(peers.self, attendance)) {
      peers.tell({ type: 'attendance', game: this.id, ...attendance });
    }
  }

  #apply(entry: Entry, isOwn: boolean): void {
    const { game } = this;
    const seat = 'seat' in entry ? game.seating.named(entry.seat) : undefined;
    const keyBefore = seat?.key;
    if (game.restartsWait(entry)) {
      this.audience.waiting.restart();
    }
    game.apply(entry);
    if (entry.type === 'move') {
      this.audience.tellAfterMove();
    } else {
      this.#countGuests();
      this.audience.tellRoster();
    }
    if (!ASIDE.includes(entry.type)) {
      const newcomer = seat && seat.key !== keyBefore ? seat.key : null;
      this.audience.tellUpdate(entry.type === 'move' ? 'move' : 'players', newcomer);
    }
    if (isOwn && entry.type === 'move') {
      this.#context.happenings.emit('moved');
    }
    game.settle();
    if (!this.#isClosed) {
      this.#computers.consider(isOwn);
    }
  }
}
