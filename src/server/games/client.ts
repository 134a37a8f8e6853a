import type { Action, Answer, Peek, Reaction, Visit } from '../../online/protocol.ts';
import type { Guest } from './audience.ts';
import { checkCreation, creationOfRematch } from './creation.ts';
import { add, DONE_ALREADY, refuse } from './decisions.ts';
import type { Created } from './entries.ts';
import { hashOf } from './keys.ts';
import { Allowance, PERIODS, pastLimit } from './limits.ts';
import type { Room } from './room.ts';
import type { GameService } from './service.ts';

export type Outlet = Omit<Guest, 'key' | 'ticket' | 'nudgeable'>;

interface Stay {
  readonly room: Room;
  readonly guest: Guest;
}

/** What one connection may ask for, once its message has passed the schema. It is at one game at most. */
export class Client {
  readonly #service: GameService;
  readonly #address: string;
  #reactions: Allowance | null = null;
  #stay: Stay | null = null;
  /** Rises with each `leave`, so that an opening that is overtaken undoes itself. */
  #departures = 0;

  constructor(service: GameService, address: string) {
    this.#service = service;
    this.#address = address;
  }

  async create(record: unknown, key: string, seats: readonly string[]): Promise<Answer<{ game: string }>> {
    const checked = checkCreation(record, hashOf(key), seats);
    return checked.ok ? this.#create(checked.created) : checked;
  }

  async open({ game, key, have, ticket, nudgeable = false, asks }: Visit, outlet: Outlet): Promise<Answer> {
    this.leave();
    const departures = this.#departures;
    const room = await this.#service.rooms.get(game);
    if (!room) {
      return refuse('noGame');
    }
    const guest = { ...outlet, key: hashOf(key), ticket: ticket ? hashOf(ticket) : null, nudgeable };
    const admitted = await room.admit(guest, have, asks ? this.#requestsAt(room) : null);
    if (departures !== this.#departures) {
      room.leave(guest);
      return refuse('notOpen');
    }
    this.#stay = admitted.ok ? { room, guest } : null;
    return admitted;
  }

  async act(action: Action): Promise<Answer> {
    const stay = this.#stay;
    if (!stay) {
      return refuse('notOpen');
    }
    switch (action.type) {
      case 'react':
        return this.#react(stay, action.reaction);
      case 'rematch':
        return this.#rematch(stay);
      case 'ask':
        return stay.room.ask(stay.guest, action.seat, this.#requestsAt(stay.room));
      default:
        return stay.room.act(stay.guest, action);
    }
  }

  async peek(visits: readonly Visit[]): Promise<Answer<{ games: Peek[] }>> {
    const games: Peek[] = [];
    for (const { game, key } of visits) {
      const peeked = await (await this.#service.rooms.get(game))?.peek(hashOf(key));
      if (peeked && !peeked.ok) {
        return peeked;
      }
      games.push(peeked?.peek ?? null);
    }
    return { ok: true, games };
  }

  seen(moveCount: number): void {
    this.#stay?.room.noteSeen(this.#stay.guest, moveCount);
  }

  leave(): void {
    this.#departures += 1;
    this.#stay?.room.leave(this.#stay.guest);
    this.#stay = null;
  }

  #requestsAt({ id }: Room): Allowance {
    return this.#service.addresses.requestsOf(this.#address, id);
  }

  async #create(created: Created): Promise<Answer<{ game: string }>> {
    const { addresses, limits, rooms } = this.#service;
    return addresses.takeNewGame(this.#address) ? rooms.create(created) : pastLimit('newGames', limits.newGames);
  }

  #react({ room, guest }: Stay, reaction: Reaction): Answer {
    const { limits, peers } = this.#service;
    const seat = room.game.seating.heldBy(guest.key)[0]?.seat;
    if (!seat) {
      return refuse('notYourSeat');
    }
    this.#reactions ??= new Allowance(limits.reactions, PERIODS.reactions);
    if (!this.#reactions.take()) {
      return pastLimit('reactions', limits.reactions);
    }
    room.showReaction(seat, reaction);
    peers.tell({ type: 'reaction', game: room.id, seat, reaction });
    return { ok: true };
  }

  /** If two ask at once, two games are made, and the one that the log does not name is left to expire. */
  async #rematch({ room: { game, gameLog }, guest }: Stay): Promise<Answer> {
    const seat = game.seating.heldBy(guest.key)[0]?.seat;
    if (!seat || game.toMove !== null) {
      return refuse(seat ? 'notAllowed' : 'notYourSeat');
    }
    if (game.rematch) {
      return { ok: true };
    }
    const made = await this.#create(creationOfRematch(game));
    return made.ok
      ? gameLog.commit(() => (game.rematch ? DONE_ALREADY : add({ type: 'rematch', seat, game: made.game })))
      : made;
  }
}
