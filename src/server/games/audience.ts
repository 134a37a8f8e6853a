import type { Reaction, Roster, SentUpdate } from '../../online/protocol.ts';
import { mayReplace } from './decisions.ts';
import type { OnlineGame } from './onlineGame.ts';
import { type Attendance, Presence } from './presence.ts';

/** One connection to a game. Its key and ticket are hashes. */
export interface Guest {
  readonly key: string;
  readonly ticket: string | null;
  update(update: SentUpdate): void;
  roster(roster: Roster): void;
  reaction(seat: string, reaction: Reaction): void;
  gone(): void;
}

/** In milliseconds. A client that is refused tries again sooner than this, which keeps the warning up. */
const STORAGE_WARNING = 4000;

/** The guests of one game at this process, and what they are told of each other. */
export class Audience {
  readonly guests = new Set<Guest>();
  readonly presence = new Presence();
  readonly #game: OnlineGame;
  readonly #longAway: number;
  #awayTimer: NodeJS.Timeout | undefined;
  #storageTimer: NodeJS.Timeout | undefined;

  constructor(game: OnlineGame, longAway: number) {
    this.#game = game;
    this.#longAway = longAway;
  }

  get attendance(): Attendance {
    const keys = [...this.guests].map(({ key }) => key);
    const { seating } = this.#game;
    return {
      seats: seating.seats.filter(({ key }) => key && keys.includes(key)).map(({ seat }) => seat),
      watchers: keys.filter((key) => seating.heldBy(key).length === 0).length,
    };
  }

  isLongAway(seat: string): boolean {
    return this.presence.timeAway(seat) >= this.#longAway;
  }

  rosterFor({ key, ticket }: Pick<Guest, 'key' | 'ticket'>): Roster {
    const { seating, started, rematch } = this.#game;
    return {
      seats: seating.seats.map((seat) => ({
        seat: seat.seat,
        name: seat.name ?? null,
        holder: seat.holder,
        here: seat.key !== null && this.presence.isHere(seat.seat),
        mine: seat.key === key,
        replaceable: mayReplace(this.#game, key, seat) && this.isLongAway(seat.seat),
      })),
      watchers: this.presence.watchers,
      isInviter: key === seating.inviter,
      started,
      offered: seating.seats.find((seat) => ticket !== null && seat.ticket === ticket)?.seat ?? null,
      rematch,
      storageDown: this.#storageTimer !== undefined,
    };
  }

  /** Tells everybody now, and again when the next seat has been away for long. */
  tellRoster(): void {
    // Worked out first, or a time that ran out during the telling would never be told.
    const waits = this.#game.seating.seats
      .filter(({ seat, holder }) => holder === 'person' && !this.presence.isHere(seat) && !this.isLongAway(seat))
      .map(({ seat }) => this.#longAway - this.presence.timeAway(seat));
    for (const guest of this.guests) {
      guest.roster(this.rosterFor(guest));
    }
    clearTimeout(this.#awayTimer);
    const isDue = waits.length > 0 && this.guests.size > 0;
    this.#awayTimer = isDue ? setTimeout(() => this.tellRoster(), Math.min(...waits) + 1).unref() : undefined;
  }

  setStorageDown(isDown: boolean): void {
    const wasDown = this.#storageTimer !== undefined;
    clearTimeout(this.#storageTimer);
    this.#storageTimer = isDown ? setTimeout(() => this.setStorageDown(false), STORAGE_WARNING).unref() : undefined;
    if (isDown !== wasDown) {
      this.tellRoster();
    }
  }
}
