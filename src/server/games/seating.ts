import type { SeatState } from '../../online/protocol.ts';
import type { GameRecord, Occupant } from '../../rules/record/record.ts';
import type { Created, Entry } from './entries.ts';

/** The level of a computer that takes a person's seat over. */
const STAND_IN_LEVEL = 2;

export interface Seat {
  readonly seat: string;
  holder: SeatState['holder'];
  name: string | undefined;
  key: string | null;
  /** Names this taking of the seat. It stays the same when the seat moves to another device. */
  claim: string;
  /** The ticket that would move the seat, and the one that last did. */
  ticket: string | null;
  usedTicket: string | null;
  /** How many moves of a hidden game its holder has seen; null if not even how the game begins. */
  seen: number | null;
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

  /** `resigned` is applied here only where the game goes on without that player. */
  apply(entry: Exclude<Entry, { type: 'move' | 'rematch' }>, number: number): void {
    const seat = this.named(entry.seat);
    if (!seat) {
      throw new RangeError(`Entry ${number} names no seat of its game.`);
    }
    switch (entry.type) {
      case 'sat':
        Object.assign(seat, this.#fresh(seat.seat, entry.key, number), entry.name && { name: entry.name });
        return;
      case 'freed':
        Object.assign(seat, this.#fresh(seat.seat, null, number));
        return;
      case 'named':
        seat.name = entry.name || undefined;
        return;
      case 'offered':
        seat.ticket = entry.ticket;
        return;
      case 'redeemed':
        if (seat.key === this.inviter && this.heldBy(this.inviter).length === 1) {
          this.inviter = entry.key;
        }
        Object.assign(seat, { key: entry.key, ticket: null, usedTicket: seat.ticket });
        return;
      case 'resigned':
        seat.holder = 'resigned';
        return;
      case 'handedOver':
        seat.holder = 'standIn';
        return;
      case 'takenBack':
        seat.holder = 'person';
        return;
    }
  }

  #fresh(seat: string, key: string | null, number: number): Seat {
    const { name, level } = this.#given[seat] ?? {};
    const holder = level ? 'computer' : key ? 'person' : 'free';
    return { seat, holder, name, key, claim: `${seat} ${number}`, ticket: null, usedTicket: null, seen: null };
  }
}
