import type { Answer, Peek, Reaction } from '../../online/protocol.ts';
import { causeOf, type Log, shortId } from '../log.ts';
import type { Store } from '../store/store.ts';
import { Audience, type Guest } from './audience.ts';
import { catchUp } from './catchUp.ts';
import { ComputerTurns } from './computerTurns.ts';
import { decide, type LoggedAction } from './decisions.ts';
import type { Entry } from './entries.ts';
import { GameLog } from './gameLog.ts';
import { type Limits, pastLimit } from './limits.ts';
import type { OnlineGame } from './onlineGame.ts';
import type { Peers } from './peers.ts';
import type { Attendance } from './presence.ts';

export interface RoomContext {
  readonly store: Store;
  readonly peers: Peers;
  readonly limits: Limits;
  readonly log: Log;
  /** How long a seat must be away before a computer may stand in, in milliseconds. */
  readonly longAway: number;
}

/** One client could do these without end. Limiting them bounds a game's log, and never stops the game itself. */
const REPEATABLE: readonly LoggedAction['type'][] = ['name', 'free', 'offer', 'handOver'];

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
    this.audience = new Audience(game, context.longAway);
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

  admit(guest: Guest, have: number | undefined): Promise<Answer> {
    return this.gameLog.whenCurrent(async () => {
      const { seating, record } = this.game;
      const { watchers } = this.#context.limits;
      const isPlayer = seating.heldBy(guest.key).length > 0;
      const maySit = !seating.isComplete || this.audience.rosterFor(guest).offered !== null;
      // Watchers never keep a player out: a free seat lets a few more in, to try for it.
      if (!isPlayer && this.audience.presence.watchers >= watchers + (maySit ? seating.seats.length : 0)) {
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

  act({ key }: Guest, action: LoggedAction): Promise<Answer> {
    const { seatChanges } = this.#context.limits;
    if (REPEATABLE.includes(action.type) && this.game.entriesBesidesMoves >= seatChanges) {
      return Promise.resolve(pastLimit('seatChanges', seatChanges));
    }
    const commit = (): Promise<Answer> =>
      this.gameLog.commit(() => decide(this.game, key, action, (seat) => this.audience.isLongAway(seat)));
    if (action.type !== 'redeem') {
      return commit();
    }
    // The seat's old device may have told another process what it has seen.
    return this.gameLog.whenCurrent(() => this.#readSeen()).then((read) => (read.ok ? commit() : read));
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

  async #readSeen(): Promise<Answer> {
    const counts = await this.#context.store.readSeen(this.id);
    for (const seat of this.game.seating.seats) {
      const stored = counts.find(({ claim }) => claim === seat.claim);
      seat.seen = stored ? Math.max(stored.moves, seat.seen ?? 0) : seat.seen;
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
    const wasStarted = game.started;
    game.apply(entry);
    if (entry.type !== 'move' || !wasStarted || game.toMove === null) {
      this.#countGuests();
    }
    const isNewHolder = (key: string): boolean =>
      (entry.type === 'sat' || entry.type === 'redeemed') && entry.key === key;
    for (const guest of entry.type === 'offered' || entry.type === 'rematch' ? [] : this.audience.guests) {
      if (isNewHolder(guest.key)) {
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
