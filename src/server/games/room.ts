import type { Answer, Peek, Reaction } from '../../online/protocol.ts';
import { causeOf, type Log, shortId } from '../log.ts';
import type { Store } from '../store/store.ts';
import { Audience, type Guest } from './audience.ts';
import { catchUp } from './catchUp.ts';
import { ComputerTurns } from './computerTurns.ts';
import { type Decision, DONE_ALREADY, decide, type LoggedAction } from './decisions.ts';
import type { Entry } from './entries.ts';
import { GameLog } from './gameLog.ts';
import { type Allowance, type Limits, pastLimit } from './limits.ts';
import type { OnlineGame } from './onlineGame.ts';
import type { Peers } from './peers.ts';
import type { Attendance, Clock } from './presence.ts';
import { furthest, mayReclaim } from './seating.ts';

export interface RoomContext {
  readonly store: Store;
  readonly peers: Peers;
  readonly limits: Limits;
  readonly log: Log;
  readonly now: Clock;
}

/** One client could do these without end. Limiting them bounds a game's log, and never stops the game itself. */
const REPEATABLE: readonly LoggedAction['type'][] = ['name', 'free', 'offer'];
/** These may give a seat to another device, and the one that had it may have told another process what it has seen. */
const MOVING: readonly LoggedAction['type'][] = ['redeem', 'answer', 'takeBack'];
/** These leave the position and its players as they were. */
const ASIDE: readonly Entry['type'][] = ['offered', 'rematch', 'asked', 'withdrawn', 'refused', 'nudged', 'thinking'];

/** One game at this process, while somebody is at it. It holds nothing that it cannot lose. */
export class Room {
  readonly id: string;
  readonly game: OnlineGame;
  readonly gameLog: GameLog;
  readonly audience: Audience;
  readonly #context: RoomContext;
  readonly #computers: ComputerTurns;
  #isClosed = false;

  constructor(id: string, game: OnlineGame, context: RoomContext) {
    this.id = id;
    this.game = game;
    this.#context = context;
    this.audience = new Audience(game, context.now);
    this.gameLog = new GameLog(id, game, context.store, {
      apply: (entry, isOwn) => this.#apply(entry, isOwn),
      storageDown: (isDown) => this.audience.setStorageDown(isDown),
    });
    this.#computers = new ComputerTurns(game, {
      commit: (decision) => this.gameLog.commit(decision),
      failed: (error) => context.log(`The computer in game ${shortId(id)} failed, and tries again: ${causeOf(error)}`),
    });
  }

  /** A computer that is to move carries on. */
  start(): void {
    this.#computers.consider(true);
  }

  /** A guest who has come to ask for a seat gets past a full gallery, at the cost of one of its address's `requests`. */
  admit(guest: Guest, have: number | undefined, requests: Allowance | null): Promise<Answer> {
    return this.gameLog.whenCurrent(async () => {
      const { seating, record } = this.game;
      const { watchers } = this.#context.limits;
      const isPlayer = seating.heldBy(guest.key).length > 0;
      const maySit = !seating.isComplete || this.audience.rosterFor(guest).offered !== null;
      const isExpected =
        seating.seats.some((seat) => mayReclaim(seat, guest.key)) ||
        this.game.requests.latestOf(guest.key)?.state === 'waiting';
      // Watchers never keep a player out: a free seat lets a few more in, to try for it.
      const isFull = this.audience.presence.watchers >= watchers + (maySit ? seating.seats.length : 0);
      if (isFull && !isPlayer && !isExpected && !requests?.take()) {
        return pastLimit('watchers', watchers);
      }
      if (isPlayer && record.view === 'memory') {
        await this.#readSeen();
      }
      this.audience.guests.add(guest);
      this.#countGuests();
      this.#bringUpToDate(guest, have);
      return { ok: true };
    });
  }

  leave(guest: Guest): void {
    if (this.audience.guests.delete(guest)) {
      this.#countGuests();
    }
  }

  async act({ key }: Guest, action: LoggedAction): Promise<Answer> {
    const { seatChanges } = this.#context.limits;
    if (REPEATABLE.includes(action.type) && this.game.seatChanges >= seatChanges) {
      return pastLimit('seatChanges', seatChanges);
    }
    if (MOVING.includes(action.type)) {
      const read = await this.gameLog.whenCurrent(() => this.#readSeen());
      if (!read.ok) {
        return read;
      }
    }
    if (action.type === 'move' && this.#isStoodInFor(key, action)) {
      await this.gameLog.commit(() =>
        this.#isStoodInFor(key, action) ? this.#decide(key, { type: 'takeBack', seat: action.seat }) : DONE_ALREADY,
      );
    }
    return this.gameLog.commit(() => this.#decide(key, action));
  }

  /** Only a request that is stored uses the allowance up, so that it can be sent again. */
  async ask({ key }: Guest, seat: string, allowance: Allowance): Promise<Answer> {
    let isNew = false;
    const answer = await this.gameLog.commit(() => {
      const decision = this.#decide(key, { type: 'ask', seat });
      isNew = decision.ok && decision.entry !== null;
      return isNew && allowance.isEmpty ? pastLimit('requests', this.#context.limits.requests) : decision;
    });
    if (isNew && answer.ok) {
      allowance.take();
    }
    return answer;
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
    for (const guest of this.audience.guests) {
      guest.reaction(seat, reaction);
    }
  }

  setAttendance(process: string, attendance: Attendance): void {
    if (this.audience.presence.set(process, attendance)) {
      this.audience.tellRoster();
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#computers.stop();
  }

  #decide(key: string, action: LoggedAction): Decision {
    return decide(this.game, key, action, this.audience.waiting);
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
    this.audience.tellRoster();
  }

  #bringUpToDate(guest: Guest, have: number | undefined): void {
    for (const update of catchUp(this.game, guest.key, have)) {
      guest.update(update);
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
    }
    for (const guest of ASIDE.includes(entry.type) ? [] : this.audience.guests) {
      if (guest.key === seat?.key && guest.key !== keyBefore) {
        this.#bringUpToDate(guest, undefined);
      } else {
        guest.update(game.updateFor(guest.key, entry.type !== 'move'));
      }
    }
    game.settle();
    if (!this.#isClosed) {
      this.#computers.consider(isOwn);
    }
  }
}
