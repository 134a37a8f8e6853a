import type { Action, Answer, Peek, Reaction, Visit } from '../../online/protocol.ts';
import { type GameRecord, readRecord } from '../../rules/record/record.ts';
import type { Guest } from './audience.ts';
import { checkCreation, creationOfRematch } from './creation.ts';
import { add, DONE_ALREADY, refuse } from './decisions.ts';
import type { Created } from './entries.ts';
import { hashOf } from './keys.ts';
import { Allowance, PERIODS, pastLimit } from './limits.ts';
import type { Room } from './room.ts';
import type { UncheckedCreation } from './schemas.ts';
import type { GameService } from './service.ts';

/** The connection's own part of a guest. */
export interface Line extends Pick<Guest, 'address' | 'send'> {
  /** Its allowance of `messages`, from which work is paid for too. */
  readonly allowance: Allowance;
}

interface Stay {
  readonly room: Room;
  readonly guest: Guest;
}

/** So many moves to load, or guests to tell, count as one more message. */
const MOVES_A_MESSAGE = 10;
const GUESTS_A_MESSAGE = 10;

/** What one connection may ask for, once its message has passed the schema. It is at one game at most. */
export class Client {
  readonly #service: GameService;
  readonly #line: Line;
  #reactions: Allowance | null = null;
  #stay: Stay | null = null;
  /** Rises with each `leave`, so that an opening that is overtaken undoes itself. */
  #departures = 0;

  constructor(service: GameService, line: Line) {
    this.#service = service;
    this.#line = line;
  }

  /** The limits are asked first, so that a refusal costs no replay. */
  async create({ record, key, seats }: UncheckedCreation, bytes: number): Promise<Answer<{ game: string }>> {
    const taken = this.#service.addresses.takeNewGame(this.#line.address, bytes);
    if (!taken.ok) {
      return taken;
    }
    return this.#inTurn(() => {
      const read = readRecord(record);
      return read.ok
        ? this.#create(read.value, () => checkCreation(read.value, hashOf(key), seats))
        : { ok: false, why: 'badRecord', problem: read.error };
    });
  }

  async open({
    game,
    key,
    have,
    ticket,
    nudgeable = false,
    keepsRecord = false,
    asks = false,
  }: Visit): Promise<Answer> {
    this.leave();
    const departures = this.#departures;
    const room = await this.#roomOf(game);
    if (!room) {
      return refuse('noGame');
    }
    const { address, send, allowance } = this.#line;
    const guest = { address, send, key: hashOf(key), ticket: ticket ? hashOf(ticket) : null, nudgeable, keepsRecord };
    const isOvertaken = (): boolean => departures !== this.#departures;
    const admitted = await this.#inTurn(async () =>
      isOvertaken() ? refuse('notOpen') : room.admit(guest, have, asks),
    );
    if (isOvertaken()) {
      room.leave(guest);
      return refuse('notOpen');
    }
    if (!admitted.ok) {
      return admitted;
    }
    allowance.spend(admitted.updates - 1);
    this.#stay = { room, guest };
    return { ok: true };
  }

  async act(action: Action): Promise<Answer> {
    const stay = this.#stay;
    if (!stay) {
      return refuse('notOpen');
    }
    this.#line.allowance.spend(Math.floor(stay.room.audience.guests.size / GUESTS_A_MESSAGE));
    switch (action.type) {
      case 'react':
        return this.#react(stay, action.reaction);
      case 'rematch':
        return this.#rematch(stay);
      default:
        return stay.room.act(stay.guest, action);
    }
  }

  async peek(visits: readonly Visit[]): Promise<Answer<{ games: Peek[] }>> {
    const games: Peek[] = [];
    for (const { game, key } of visits) {
      const room = await this.#roomOf(game);
      const peeked = room && (await this.#inTurn(() => room.peek(hashOf(key))));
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

  #inTurn<Value>(job: () => Value | Promise<Value>): Promise<Value> {
    return this.#service.work.run(this.#line.address, job);
  }

  #roomOf(game: string): Promise<Room | null> {
    const { address, allowance } = this.#line;
    return this.#service.rooms.get(game, address, (count) => allowance.spend(Math.floor(count / MOVES_A_MESSAGE)));
  }

  async #create(record: GameRecord, check: () => Answer<{ created: Created }>): Promise<Answer<{ game: string }>> {
    const { rooms } = this.#service;
    const allowed = rooms.checkComputers(record, this.#line.address);
    const checked = allowed.ok ? check() : allowed;
    return checked.ok ? rooms.create(checked.created, this.#line.address) : checked;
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
    const created = creationOfRematch(game);
    const taken = this.#service.addresses.takeNewGame(this.#line.address, JSON.stringify(created).length);
    const made = taken.ok ? await this.#create(created.record, () => ({ ok: true, created })) : taken;
    return made.ok
      ? gameLog.commit(() => (game.rematch ? DONE_ALREADY : add({ type: 'rematch', seat, game: made.game })))
      : made;
  }
}
