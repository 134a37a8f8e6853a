import type { Answer } from '../../online/protocol.ts';
import { makeToken } from '../../online/tokens.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { COSTLY_LEVEL, type ComputerPool } from '../computers/pool.ts';
import { shortId } from '../log.ts';
import { ROWS_A_READ } from '../store/database.ts';
import { type Created, parseCreated, parseEntry } from './entries.ts';
import { halfOf, pastLimit, takenFor } from './limits.ts';
import { OnlineGame } from './onlineGame.ts';
import { Room, type RoomContext } from './room.ts';

const COMPUTER_LIMITS = [
  { limit: 'computerGames', level: 1 },
  { limit: 'tableGames', level: COSTLY_LEVEL },
] as const;

/** Empty rooms are let go early once this many moves have been taken into memory. A room itself counts as a few. */
const MOVES_BETWEEN_SWEEPS = 500_000;
const MOVES_OF_A_ROOM = 100;

function hasComputerOf(least: number, { seats = {} }: GameRecord): boolean {
  return Object.values(seats).some(({ level = 0 }) => level >= least);
}

/** The games that this process has in memory. Methods reject with `StoreDown` while the database is. */
export class Rooms {
  readonly #context: RoomContext;
  readonly #computers: ComputerPool;
  readonly #rooms = new Map<string, Room>();
  readonly #loading = new Map<string, Promise<Room | null>>();
  /** Rooms that were empty at the last sweep, and that nobody has asked for since. */
  readonly #unused = new Set<string>();
  #movesSinceSweep = 0;

  constructor(context: RoomContext, computers: ComputerPool) {
    this.#context = context;
    this.#computers = computers;
  }

  get all(): Room[] {
    return [...this.#rooms.values()];
  }

  loaded(id: string): Room | undefined {
    return this.#rooms.get(id);
  }

  /** Whether this address may start one more game with these computers. A game that waits for a player uses none yet. */
  checkComputers(record: GameRecord, address: string): Answer {
    for (const { limit, level } of COMPUTER_LIMITS.filter((row) => hasComputerOf(row.level, record))) {
      const most = this.#context.limits[limit];
      const holders = this.all
        .filter(({ game }) => game.toMove !== null && game.seating.isComplete && hasComputerOf(level, game.record))
        .map((room) => room.address);
      const own = holders.filter((holder) => holder === address).length;
      if (own >= halfOf(most) || takenFor(address, holders, most) >= most) {
        return pastLimit(limit, most);
      }
    }
    return { ok: true };
  }

  async create(created: Created, address: string): Promise<Answer<{ game: string }>> {
    const { store, happenings, log } = this.#context;
    const id = makeToken();
    // In memory at once, so that the limits count it, but with no way to it before the commit.
    this.#open(id, address, this.#gameOf(created, address));
    try {
      await store.append({ game: id, number: 0, entry: JSON.stringify(created) });
    } catch (error) {
      this.close(id);
      throw error;
    }
    this.loaded(id)?.start();
    happenings.emit('created');
    log(`Game ${shortId(id)} (${created.record.game}) was created.`);
    return { ok: true, game: id };
  }

  /** Null if there is no such game. If it has to be loaded, `loaded` is told of how many moves and other entries. */
  async get(id: string, address: string, loaded: (count: number) => void): Promise<Room | null> {
    this.#unused.delete(id);
    const room = this.#rooms.get(id);
    if (room) {
      return room;
    }
    const loading = this.#loading.get(id) ?? this.#load(id, address, loaded).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  /** Lets go of the rooms that have been empty since the last call. */
  sweep(): void {
    this.#movesSinceSweep = 0;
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

  /** A part at a time, each in the address's turn. */
  async #load(id: string, address: string, loaded: (count: number) => void): Promise<Room | null> {
    const { store, work, peers } = this.#context;
    let game = null as OnlineGame | null;
    const readOn = async (): Promise<boolean> => {
      const texts = await store.read(id, game?.entries ?? 0);
      for (const text of texts) {
        game?.apply(parseEntry(text));
        game ??= this.#gameOf(parseCreated(text), address);
      }
      game?.settle();
      return texts.length === ROWS_A_READ;
    };
    while (await work.run(address, readOn)) {
      // The condition does the work.
    }
    if (!game) {
      return null;
    }
    loaded(game.created.record.moves.length + game.entries);
    const room = this.#open(id, address, game);
    peers.tell({ type: 'ask', game: id });
    room.start();
    return room;
  }

  #gameOf(created: Created, address: string): OnlineGame {
    const game: OnlineGame = new OnlineGame(created, {
      choose: (record, level, seed, signal) => {
        const hasPerson = game.seating.seats.some(({ holder }) => holder === 'person');
        return this.#computers.choose({ record, level, seed }, { address, hasPerson }, signal);
      },
    });
    return game;
  }

  #open(id: string, address: string, game: OnlineGame): Room {
    this.#movesSinceSweep += game.record.moves.length + MOVES_OF_A_ROOM;
    if (this.#movesSinceSweep > MOVES_BETWEEN_SWEEPS) {
      this.sweep();
    }
    const room = new Room(id, address, game, this.#context);
    this.#rooms.set(id, room);
    return room;
  }
}
