import { isInPlay, type SeatNews, type SeatState } from '../../online/protocol.ts';
import type { GameRecord, Occupant } from '../../rules/record/record.ts';
import { lettersOf } from '../../words/isolate.ts';
import type { Created, SeatEntry } from './entries.ts';

/** The level of a computer that takes a person's seat over. */
const STAND_IN_LEVEL = 2;

/** What the table is told of each kind of entry. The others show by themselves. */
const NEWS: Partial<Record<SeatEntry['type'], SeatNews['what']>> = {
  asked: 'asked',
  refused: 'refused',
  lent: 'letIn',
  reclaimed: 'reclaimed',
  given: 'moved',
  redeemed: 'moved',
  freed: 'freed',
  resigned: 'resigned',
  thinking: 'thinking',
  handedOver: 'handedOver',
  takenBack: 'takenBack',
};

/** One device's taking of a seat. */
interface Holding {
  key: string | null;
  /** Its name in the store. It stays the same when the holder moves the seat to another device. */
  claim: string;
  /** How many moves of a hidden game its holder has seen; null if not even how the game begins. */
  seen: number | null;
}

export interface Seat extends Holding {
  readonly seat: string;
  holder: SeatState['holder'];
  name: string | undefined;
  /** Once play has started, a name is final when it is given, or when its owner has moved under it. */
  isNameFinal: boolean;
  /** The ticket that would move the seat, and the one that last did. */
  ticket: string | null;
  usedTicket: string | null;
  /** While the seat is borrowed, those who held it before. The first can take it back. */
  earlier: Holding[];
  /** The most that any device has seen from this seat, by the time that it was last lent. */
  seenByAny: number | null;
  news: SeatNews | null;
}

export function isBorrowed({ earlier }: Seat): boolean {
  return earlier.length > 0;
}

export function mayReclaim({ earlier }: Seat, key: string): boolean {
  return earlier[0]?.key === key;
}

export function furthest(one: number | null, other: number | null): number | null {
  return one === null ? other : Math.max(one, other ?? 0);
}

/** Who holds each seat of one game. */
export class Seating {
  readonly seats: readonly Seat[];
  inviter: string;
  readonly #given: NonNullable<GameRecord['seats']>;

  constructor(seats: readonly string[], { record, keys, inviter }: Created) {
    this.#given = record.seats ?? {};
    this.inviter = inviter;
    this.seats = seats.map((seat) => this.#fresh(seat, keys[seat] ?? null, 0));
  }

  get isComplete(): boolean {
    return this.seats.every(({ holder }) => holder !== 'free');
  }

  /** For the record. */
  get occupants(): Record<string, Occupant> {
    const occupantOf = ({ seat, name, holder }: Seat): Occupant => {
      const level = holder === 'standIn' || holder === 'resigned' ? STAND_IN_LEVEL : this.#given[seat]?.level;
      return { ...(name && { name }), ...(level && { level }) };
    };
    return Object.fromEntries(this.seats.map((seat) => [seat.seat, occupantOf(seat)]));
  }

  named(name: string): Seat | undefined {
    return this.seats.find(({ seat }) => seat === name);
  }

  heldBy(key: string): Seat[] {
    return this.seats.filter((seat) => seat.key === key);
  }

  /** Whether this key has a seat besides that one, and has not resigned it. */
  playsBeside(key: string, seat: Seat): boolean {
    return seat.key !== key && this.heldBy(key).some(isInPlay);
  }

  /** A person has moved after this many moves. They have seen the position, whether or not their program says so. */
  noteMove(seat: Seat, after: number): void {
    seat.seen = furthest(after, seat.seen);
    seat.isNameFinal ||= seat.name !== undefined && lettersOf(seat.name) !== '';
  }

  /** `resigned` is applied here only where the game goes on without that player. */
  apply(entry: SeatEntry, number: number, hasStarted: boolean): void {
    const seat = this.named(entry.seat);
    if (!seat) {
      throw new RangeError(`Entry ${number} names no seat of its game.`);
    }
    const what = NEWS[entry.type];
    const news = what && { number, what, name: seat.name ?? null };
    switch (entry.type) {
      case 'sat':
        Object.assign(seat, this.#fresh(seat.seat, entry.key, number), entry.name && { name: entry.name });
        break;
      case 'freed':
        Object.assign(seat, this.#fresh(seat.seat, null, number));
        break;
      case 'named':
        Object.assign(seat, { name: entry.name || undefined, isNameFinal: hasStarted });
        break;
      case 'offered':
        seat.ticket = entry.ticket;
        break;
      case 'redeemed':
        seat.usedTicket = seat.ticket;
        this.#move(seat, entry.key);
        break;
      case 'given':
        this.#move(seat, entry.key);
        seat.holder = 'person';
        break;
      case 'lent':
        seat.seenByAny = furthest(seat.seenByAny, entry.seen);
        seat.earlier.push({ key: seat.key, claim: seat.claim, seen: entry.seen });
        Object.assign(seat, {
          key: entry.key,
          claim: `${seat.seat} ${number}`,
          seen: seat.seenByAny,
          holder: 'person',
        });
        break;
      case 'reclaimed':
        this.#returnToOwner(seat);
        seat.holder = 'person';
        break;
      case 'resigned':
        seat.holder = 'resigned';
        break;
      case 'handedOver':
        seat.holder = 'standIn';
        break;
      case 'takenBack':
        seat.holder = 'person';
        break;
      case 'withdrawn':
        seat.news = seat.news?.what === 'asked' ? null : seat.news;
        break;
    }
    seat.news = news ?? seat.news;
  }

  #returnToOwner(seat: Seat): void {
    Object.assign(seat, seat.earlier[0], { earlier: [], seenByAny: furthest(seat.seenByAny, seat.seen) });
  }

  /** By its owner's will, which a private link from before the seat was borrowed still is. */
  #move(seat: Seat, key: string): void {
    this.#returnToOwner(seat);
    if (seat.key === this.inviter && this.heldBy(this.inviter).length === 1) {
      this.inviter = key;
    }
    Object.assign(seat, { key, ticket: null });
  }

  #fresh(seat: string, key: string | null, number: number): Seat {
    const { name, level } = this.#given[seat] ?? {};
    return {
      seat,
      holder: level ? 'computer' : key ? 'person' : 'free',
      name,
      isNameFinal: false,
      key,
      claim: `${seat} ${number}`,
      seen: null,
      ticket: null,
      usedTicket: null,
      earlier: [],
      seenByAny: null,
      news: null,
    };
  }
}
