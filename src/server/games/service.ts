import { ComputerPool } from '../computers/pool.ts';
import { causeOf, type Log, shortId } from '../log.ts';
import type { Listener } from '../store/database.ts';
import { type Location, openDatabase } from '../store/location.ts';
import { Store } from '../store/store.ts';
import { AddressLimits } from './addressLimits.ts';
import { type Limits, USUAL_LIMITS } from './limits.ts';
import { type Notice, Peers } from './peers.ts';
import { type Clock, NOBODY } from './presence.ts';
import type { Room } from './room.ts';
import { Rooms } from './rooms.ts';

const MINUTE = 60_000;
const IDLE_DAYS = 30;
const SWEEP = MINUTE / 2;
const REMOVAL = 60 * MINUTE;
const REREAD_RETRY = 1000;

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
  readonly log: Log;
  readonly #pool = new ComputerPool();
  readonly #timers: NodeJS.Timeout[];

  constructor({ location, log, limits, now = () => performance.now() }: ServiceOptions) {
    this.log = log;
    this.limits = { ...USUAL_LIMITS, ...limits };
    this.addresses = new AddressLimits(this.limits);
    this.store = new Store(
      () => openDatabase(location, this.#listener()),
      log,
      () => this.#compareAttendance(),
    );
    this.peers = new Peers(
      (message) => this.store.publish(message),
      (from, notice) => this.#hear(from, notice),
    );
    this.rooms = new Rooms(
      { store: this.store, peers: this.peers, limits: this.limits, log, now },
      { choose: (record, level, seed, signal) => this.#pool.choose({ record, level, seed }, signal) },
    );
    this.#timers = [
      setInterval(() => this.#sweep(), SWEEP).unref(),
      setInterval(() => void this.removeIdleGames(), REMOVAL).unref(),
    ];
  }

  async removeIdleGames(): Promise<void> {
    // The store has logged a failure, and the next round makes up for it.
    const removed = await this.store.removeIdle(Date.now() - IDLE_DAYS * 24 * 60 * MINUTE).catch(() => []);
    for (const game of removed) {
      this.#remove(game);
      this.peers.tell({ type: 'removed', game });
    }
    if (removed.length > 0) {
      this.log(`Games removed after ${IDLE_DAYS} idle days: ${removed.length}.`);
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
    for (const guest of this.rooms.loaded(game)?.audience.guests ?? []) {
      guest.gone();
    }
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
