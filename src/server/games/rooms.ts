import type { Answer } from '../../online/protocol.ts';
import { makeToken } from '../../online/tokens.ts';
import type { Thinker } from '../../referee/thinker.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { COSTLY_LEVEL } from '../computers/pool.ts';
import { shortId } from '../log.ts';
import { type Created, parseCreated, parseEntry } from './entries.ts';
import { pastLimit } from './limits.ts';
import { OnlineGame } from './onlineGame.ts';
import { Room, type RoomContext } from './room.ts';

const COMPUTER_LIMITS = [
  { limit: 'computerGames', level: 1 },
  { limit: 'tableGames', level: COSTLY_LEVEL },
] as const;

function hasComputerOf(least: number, { seats = {} }: GameRecord): boolean {
  return Object.values(seats).some(({ level = 0 }) => level >= least);
}

/** The games that this process has in memory. Methods reject with `StoreDown` while the database is. */
export class Rooms {
  readonly #context: RoomContext;
  readonly #thinker: Pick<Thinker, 'choose'>;
  readonly #rooms = new Map<string, Room>();
  readonly #loading = new Map<string, Promise<Room | null>>();
  /** Rooms that were empty at the last sweep, and that nobody has asked for since. */
  readonly #unused = new Set<string>();

  constructor(context: RoomContext, thinker: Pick<Thinker, 'choose'>) {
    this.#context = context;
    this.#thinker = thinker;
  }

  get all(): Room[] {
    return [...this.#rooms.values()];
  }

  loaded(id: string): Room | undefined {
    return this.#rooms.get(id);
  }

  async create(created: Created): Promise<Answer<{ game: string }>> {
    const { store, limits, log } = this.#context;
    for (const { limit, level } of COMPUTER_LIMITS.filter((row) => hasComputerOf(row.level, created.record))) {
      const running = this.all.filter(({ game }) => game.toMove !== null && hasComputerOf(level, game.record));
      if (running.length >= limits[limit]) {
        return pastLimit(limit, limits[limit]);
      }
    }
    const id = makeToken();
    // In memory at once, so that the limits count it, but with no way to it before the commit.
    this.#open(id, new OnlineGame(created, this.#thinker));
    try {
      await store.append({ game: id, number: 0, entry: JSON.stringify(created) });
    } catch (error) {
      this.close(id);
      throw error;
    }
    this.loaded(id)?.start();
    log(`Game ${shortId(id)} (${created.record.game}) was created.`);
    return { ok: true, game: id };
  }

  /** Null if there is no such game. */
  async get(id: string): Promise<Room | null> {
    this.#unused.delete(id);
    const room = this.#rooms.get(id);
    if (room) {
      return room;
    }
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  /** Lets go of the rooms that have been empty since the last call. */
  sweep(): void {
    for (const { id, audience } of this.all) {
      if (audience.guests.size > 0) {
        this.#unused.delete(id);
      } else if (this.#unused.has(id)) {
        this.close(id);
      } else {
        this.#unused.add(id);
      }
    }
  }

  close(id: string): void {
    this.#rooms.get(id)?.close();
    this.#rooms.delete(id);
    this.#unused.delete(id);
  }

  async #load(id: string): Promise<Room | null> {
    const [first, ...later] = await this.#context.store.read(id, 0);
    if (first === undefined) {
      return null;
    }
    const game = new OnlineGame(parseCreated(first), this.#thinker);
    for (const text of later) {
      game.apply(parseEntry(text));
      game.settle();
    }
    const room = this.#open(id, game);
    this.#context.peers.tell({ type: 'ask', game: id });
    room.start();
    return room;
  }

  #open(id: string, game: OnlineGame): Room {
    const room = new Room(id, game, this.#context);
    this.#rooms.set(id, room);
    return room;
  }
}
