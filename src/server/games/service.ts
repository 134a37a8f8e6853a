import { EventEmitter } from 'node:events';
import type { LimitName } from '../../online/protocol.ts';
import { ComputerPool } from '../computers/pool.ts';
import { FairQueue } from '../fairQueue.ts';
import { causeOf, type Log, shortId, withoutRepeats } from '../log.ts';
import type { Listener } from '../store/database.ts';
import { type Location, openDatabase } from '../store/location.ts';
import { Store } from '../store/store.ts';
import { AddressLimits } from './addressLimits.ts';
import { type Limits, USUAL_LIMITS } from './limits.ts';
import { type Notice, Peers } from './peers.ts';
import { type Clock, NOBODY } from './presence.ts';
import type { Happenings, Room } from './room.ts';
import { Rooms } from './rooms.ts';
import { packetOf } from './traffic.ts';

const MINUTE = 60_000;
const IDLE_DAYS = 30;
const SWEEP = MINUTE / 2;
const REMOVAL = 60 * MINUTE;
const REREAD_RETRY = 1000;
/** Jobs of one address that may wait for the database at once. */
const JOBS_AT_ONCE = 4;

export interface ServiceOptions {
  readonly location: Location;
  readonly log: Log;
  readonly limits?: Partial<Limits>;
  /** Says how long a seat has been away, or to move. */
  readonly now?: Clock;
}

/** The online games of one process: their store, their computers, and what it hears from other processes. */
export class GameService {
  readonly store: Store;
  readonly rooms: Rooms;
  readonly peers: Peers;
  readonly limits: Limits;
  readonly addresses: AddressLimits;
  readonly work = new FairQueue({ each: JOBS_AT_ONCE });
  readonly happenings: Happenings = new EventEmitter();
  readonly log: Log;
  /** For what one client could cause a thousand times a second. */
  readonly logOnce: Log;
  readonly #pool = new ComputerPool();
  readonly #timers: NodeJS.Timeout[];

  constructor({ location, log, limits, now = () => performance.now() }: ServiceOptions) {
    this.log = log;
    this.logOnce = withoutRepeats(log);
    this.limits = { ...USUAL_LIMITS, ...limits };
    this.addresses = new AddressLimits(this.limits);
    this.store = new Store(() => openDatabase(location, this.#listener(), log), log, {
      committed: (seconds) => this.happenings.emit('committed', seconds),
      recovered: () => this.#compareAttendance(),
    });
    this.peers = new Peers(
      (message) => this.store.publish(message),
      (from, notice) => this.#hear(from, notice),
    );
    const { store, peers, addresses, work, happenings } = this;
    this.rooms = new Rooms({ store, peers, limits: this.limits, addresses, work, happenings, log, now }, this.#pool);
    this.#timers = [
      setInterval(() => this.#sweep(), SWEEP).unref(),
      setInterval(() => void this.removeIdleGames(), REMOVAL).unref(),
    ];
  }

  noteRefusal(address: string, limit: LimitName, most: number): void {
    this.logOnce(`A client at ${address} is past the limit ${limit} (${most}).`);
    this.happenings.emit('refused', limit);
  }

  /** A few at a time, in turn with other long work. */
  async removeIdleGames(): Promise<void> {
    // The store has logged a failure, and the next round makes up for it.
    const removeSome = (): Promise<string[]> => this.store.removeIdle(IDLE_DAYS * 24 * 60 * MINUTE).catch(() => []);
    let count = 0;
    for (let isMore = true; isMore; ) {
      const removed = await this.work.run('the removal', removeSome);
      for (const game of removed) {
        this.#remove(game);
        this.peers.tell({ type: 'removed', game });
      }
      count += removed.length;
      isMore = removed.length > 0;
    }
    if (count > 0) {
      this.log(`Games removed after ${IDLE_DAYS} idle days: ${count}.`);
    }
  }

  async close(): Promise<void> {
    for (const timer of this.#timers) {
      clearInterval(timer);
    }
    for (const { id } of this.rooms.all) {
      this.rooms.close(id);
    }
    this.#pool.close();
    this.peers.stop();
    await this.store.close();
  }

  #sweep(): void {
    this.rooms.sweep();
    this.addresses.forgetIdle();
  }

  #remove(game: string): void {
    this.rooms.loaded(game)?.audience.tellAll(packetOf('gone'));
    this.rooms.close(game);
  }

  /** Keeps trying, as no second notice will come. */
  async #reread(room: Room, number: number = Number.POSITIVE_INFINITY): Promise<void> {
    try {
      const read = await room.gameLog.readUpTo(number);
      if (!read.ok && this.rooms.loaded(room.id) === room) {
        setTimeout(() => void this.#reread(room), REREAD_RETRY).unref();
      }
    } catch (error) {
      this.log(`Game ${shortId(room.id)} cannot be read: ${causeOf(error)}`);
    }
  }

  #listener(): Listener {
    return {
      appended: (game, number) => {
        const room = this.rooms.loaded(game);
        if (room) {
          void this.#reread(room, number);
        }
      },
      message: (text) => this.peers.receive(text),
      listening: () => {
        this.peers.start();
        this.#compareAttendance();
        for (const room of this.rooms.all) {
          void this.#reread(room);
        }
      },
    };
  }

  /** After a break, in which any notice may have been lost. */
  #compareAttendance(): void {
    this.peers.tell({ type: 'ask' });
    for (const room of this.rooms.all) {
      this.#announce(room);
    }
  }

  #announce({ id, audience }: Room): void {
    this.peers.tell({ type: 'attendance', game: id, ...audience.attendance });
  }

  #hear(from: string, notice: Notice): void {
    switch (notice.type) {
      case 'alive':
        return;
      case 'leaving':
        for (const room of this.rooms.all) {
          room.setAttendance(from, NOBODY);
        }
        return;
      case 'ask':
        for (const room of notice.game === undefined ? this.rooms.all : [this.rooms.loaded(notice.game) ?? []].flat()) {
          this.#announce(room);
        }
        return;
      case 'attendance':
        this.rooms.loaded(notice.game)?.setAttendance(from, notice);
        return;
      case 'reaction':
        this.rooms.loaded(notice.game)?.showReaction(notice.seat, notice.reaction);
        return;
      case 'removed':
        this.#remove(notice.game);
        return;
    }
  }
}
