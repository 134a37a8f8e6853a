import type { Roster, SeatRequest } from '../../online/protocol.ts';
import type { FairQueue } from '../fairQueue.ts';
import { catchUp } from './catchUp.ts';
import { mayAnswer, mayReplace } from './decisions.ts';
import type { Extent, OnlineGame } from './onlineGame.ts';
import { type Attendance, type Clock, Presence } from './presence.ts';
import { isBorrowed, mayReclaim } from './seating.ts';
import { type Packet, packetOf } from './traffic.ts';
import { Waiting } from './waiting.ts';

/** One connection to a game. Its key and ticket are hashes. */
export interface Guest {
  readonly key: string;
  readonly ticket: string | null;
  readonly address: string;
  readonly nudgeable: boolean;
  readonly keepsRecord: boolean;
  send(packet: Packet): void;
}

/** In milliseconds. A client that is refused tries again sooner than this, which keeps the warning up. */
const STORAGE_WARNING = 4000;
/** More guests than this are a crowd. It hears of comings and goings together, and is sent a long record one by one. */
const FEW_GUESTS = 12;
const GATHERING = 500;
const LONG_PACKET = 20_000;

/** Without its key. */
function toldOf({ number, seat, state }: SeatRequest): SeatRequest {
  return { number, seat, state };
}

/** The guests of one game at this process, and what they are told of each other. */
export class Audience {
  readonly guests = new Set<Guest>();
  readonly presence: Presence;
  readonly waiting: Waiting;
  readonly #game: OnlineGame;
  readonly #work: FairQueue;
  /** The updates that wait for their turn. A later one takes the place of an earlier one. */
  readonly #owed = new Map<Guest, Packet>();
  #gatheringTimer: NodeJS.Timeout | undefined;
  #waitTimer: NodeJS.Timeout | undefined;
  #storageTimer: NodeJS.Timeout | undefined;
  #factsTold = '';

  constructor(game: OnlineGame, now: Clock, work: FairQueue) {
    this.#game = game;
    this.#work = work;
    this.presence = new Presence(now);
    this.waiting = new Waiting(game, this.presence, now);
  }

  get attendance(): Attendance {
    const guests = [...this.guests];
    const { seating } = this.#game;
    const seatsOf = (some: readonly Guest[]): string[] =>
      seating.seats.filter((seat) => some.some(({ key }) => key === seat.key)).map(({ seat }) => seat);
    return {
      seats: seatsOf(guests),
      programs: seatsOf(guests.filter(({ nudgeable }) => !nudgeable)),
      watchers: guests.filter(({ key }) => seating.heldBy(key).length === 0).length,
    };
  }

  rosterFor({ key, ticket }: Pick<Guest, 'key' | 'ticket'>): Roster {
    const { seating, requests, started, rematch, toMove } = this.#game;
    const ownRequest = requests.latestOf(key);
    return {
      seats: seating.seats.map((seat) => ({
        seat: seat.seat,
        name: seat.name ?? null,
        holder: seat.holder,
        here: seat.key !== null && this.presence.isHere(seat.seat),
        mine: seat.key === key,
        replaceable: mayReplace(this.#game, key, seat, this.waiting),
        waitedFor: this.waiting.stateOf(seat),
        hasFinished: this.#game.hasFinished(seat.seat),
        borrowed: isBorrowed(seat),
        reclaimable: toMove !== null && mayReclaim(seat, key),
        mayName: toMove !== null && seat.key === key && !seat.isNameFinal,
        news: seat.news,
      })),
      watchers: this.presence.watchers,
      isInviter: key === seating.inviter,
      started,
      offered: seating.seats.find((seat) => ticket !== null && seat.ticket === ticket)?.seat ?? null,
      requests: requests.waiting.filter((request) => mayAnswer(this.#game, key, request, this.waiting)).map(toldOf),
      ownRequest: ownRequest && toMove !== null ? toldOf(ownRequest) : null,
      rematch,
      storageDown: this.#storageTimer !== undefined,
    };
  }

  /** Gives the number of updates that this took. */
  bringUpToDate(guest: Guest, have: number | undefined): number {
    let count = 0;
    this.#owed.delete(guest);
    for (const update of catchUp(this.#game, guest.key, have)) {
      guest.send(packetOf('update', update));
      count += 1;
    }
    return count;
  }

  tellAll(packet: Packet): void {
    for (const guest of this.guests) {
      guest.send(packet);
    }
  }

  /** Shows everybody what the latest entry did. `newcomer` is the key that it has given a seat to. */
  tellUpdate(extent: Exclude<Extent, 'whole'>, newcomer: string | null): void {
    const game = this.#game;
    const packets = new Map<string, Packet>();
    for (const guest of this.guests) {
      if (guest.key === newcomer) {
        this.bringUpToDate(guest, undefined);
        continue;
      }
      const isWhole = this.#owed.has(guest) || (extent === 'players' && !guest.keepsRecord);
      const kind = `${isWhole} ${game.seating.seats.findIndex(({ key }) => key === guest.key)}`;
      const packet = packets.get(kind) ?? packetOf('update', game.updateFor(guest.key, isWhole ? 'whole' : extent));
      packets.set(kind, packet);
      this.#sendUpdate(guest, packet);
    }
  }

  /** Somebody has come or gone. Whoever has come is told at once. */
  tellAttendance(newcomer?: Guest): void {
    if (this.guests.size <= FEW_GUESTS) {
      this.tellRoster();
    } else {
      newcomer?.send(packetOf('company', this.rosterFor(newcomer)));
      this.#gatheringTimer ??= setTimeout(() => this.tellRoster(), GATHERING).unref();
    }
  }

  /** Tells everybody now, and again when the game has waited for somebody for long. */
  tellRoster(): void {
    // Worked out first, or a time that ran out during the telling would never be told.
    this.#tellAgainIn(this.waiting.nextChange);
    clearTimeout(this.#gatheringTimer);
    this.#gatheringTimer = undefined;
    for (const guest of this.guests) {
      guest.send(packetOf('company', this.rosterFor(guest)));
    }
    this.#factsTold = this.#factsThatMovesChange();
  }

  /** Most moves change nothing in the roster, and a timer that is running is never too late for a new wait. */
  tellAfterMove(): void {
    if (this.#factsThatMovesChange() !== this.#factsTold) {
      this.tellRoster();
    } else if (!this.#waitTimer) {
      this.#tellAgainIn(this.waiting.nextChange);
    }
  }

  setStorageDown(isDown: boolean): void {
    const wasDown = this.#storageTimer !== undefined;
    clearTimeout(this.#storageTimer);
    this.#storageTimer = isDown ? setTimeout(() => this.setStorageDown(false), STORAGE_WARNING).unref() : undefined;
    if (isDown !== wasDown) {
      this.tellRoster();
    }
  }

  #sendUpdate(guest: Guest, packet: Packet): void {
    if (this.#owed.has(guest)) {
      this.#owed.set(guest, packet);
    } else if (packet.length > LONG_PACKET && this.guests.size > FEW_GUESTS) {
      this.#owed.set(guest, packet);
      void this.#work.run(guest.address, () => this.#sendOwed(guest));
    } else {
      guest.send(packet);
    }
  }

  #sendOwed(guest: Guest): void {
    const packet = this.#owed.get(guest);
    this.#owed.delete(guest);
    if (packet && this.guests.has(guest)) {
      guest.send(packet);
    }
  }

  /** It is asked after every move, and so is kept cheap. */
  #factsThatMovesChange(): string {
    const { seating, started, toMove } = this.#game;
    const mover = seating.named(toMove ?? '');
    let facts = `${started} ${mover ? this.waiting.stateOf(mover) : 'over'} `;
    for (const { seat, isNameFinal } of seating.seats) {
      facts += Number(isNameFinal) + 2 * Number(this.#game.hasFinished(seat));
    }
    return facts;
  }

  #tellAgainIn(wait: number | null): void {
    clearTimeout(this.#waitTimer);
    const isDue = wait !== null && this.guests.size > 0;
    this.#waitTimer = isDue ? setTimeout(() => this.tellRoster(), wait + 1).unref() : undefined;
  }
}
