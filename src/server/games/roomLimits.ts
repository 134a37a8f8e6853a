import type { Answer } from '../../online/protocol.ts';
import type { AddressLimits } from './addressLimits.ts';
import type { Audience, Guest } from './audience.ts';
import type { Decision } from './decisions.ts';
import type { Entry } from './entries.ts';
import { type Allowance, type Limits, pastLimit, takenFor } from './limits.ts';
import type { OnlineGame } from './onlineGame.ts';
import { mayReclaim } from './seating.ts';

/** One client could do these without end. Limiting them bounds a game's log, and never stops the game itself. */
const REPEATABLE: readonly Entry['type'][] = ['named', 'freed', 'offered'];
/** What the database adds to an entry's text. */
const ROW_BYTES = 40;

interface Limited {
  readonly id: string;
  readonly game: OnlineGame;
  readonly audience: Audience;
}

/** Holds one game's guests and entries to the limits. Ask it inside the commit, or what is sent together passes together. */
export class RoomLimits {
  readonly #room: Limited;
  readonly #limits: Limits;
  readonly #addresses: AddressLimits;

  constructor(room: Limited, limits: Limits, addresses: AddressLimits) {
    this.#room = room;
    this.#limits = limits;
    this.#addresses = addresses;
  }

  requestsOf(address: string): Allowance {
    return this.#addresses.requestsOf(address, this.#room.id);
  }

  /** A guest who `asks` for a seat gets past a full gallery, at the cost of one of its address's requests. */
  checkGuest(guest: Guest, asks: boolean): Answer {
    const { game, audience } = this.#room;
    const { seating, requests } = game;
    const { watchers } = this.#limits;
    const isExpected =
      seating.seats.some((seat) => seat.key === guest.key || mayReclaim(seat, guest.key)) ||
      requests.latestOf(guest.key)?.state === 'waiting';
    if (isExpected) {
      return { ok: true };
    }
    // Watchers never keep a player out: a free seat lets a few more in, to try for it.
    const maySit = !seating.isComplete || audience.rosterFor(guest).offered !== null;
    const hasRoom = this.#watchersFor(guest.address) < watchers + (maySit ? seating.seats.length : 0);
    return hasRoom || (asks && this.requestsOf(guest.address).take()) ? { ok: true } : pastLimit('watchers', watchers);
  }

  /** An entry that passes is counted as stored by this address. */
  checkEntry(decision: Decision, address: string): Decision {
    if (!decision.ok || !decision.entry) {
      return decision;
    }
    const { seatChanges, requests, storedBytes } = this.#limits;
    const isRepeatable = REPEATABLE.includes(decision.entry.type);
    if (isRepeatable && this.#room.game.seatChanges >= seatChanges) {
      return pastLimit('seatChanges', seatChanges);
    }
    if (decision.entry.type === 'asked' && this.requestsOf(address).isEmpty) {
      return pastLimit('requests', requests);
    }
    // Games that are under way may take as much again, so that they can be finished.
    const stored = this.#addresses.storedBytesOf(address);
    const bytes = JSON.stringify(decision.entry).length + ROW_BYTES;
    if (stored.left + (isRepeatable ? 0 : storedBytes) < bytes) {
      return pastLimit('storedBytes', storedBytes);
    }
    stored.spend(bytes);
    return decision;
  }

  /** Those at other processes count in full, as their addresses are not known here. */
  #watchersFor(address: string): number {
    const { game, audience } = this.#room;
    const here = [...audience.guests].filter(({ key }) => game.seating.heldBy(key).length === 0);
    const addresses = here.map((guest) => guest.address);
    return audience.presence.watchers - here.length + takenFor(address, addresses, this.#limits.watchers);
  }
}
