import { randomInt } from 'node:crypto';
import type { SentUpdate } from '../../online/protocol.ts';
import { type Match, NO_EXTRAS } from '../../referee/match.ts';
import { POLICIES } from '../../referee/policies.ts';
import { Referee } from '../../referee/referee.ts';
import type { Thinker } from '../../referee/thinker.ts';
import type { TurnPolicy } from '../../referee/turnPolicy.ts';
import type { Game, GameTypes } from '../../rules/game.ts';
import { GAMES } from '../../rules/games.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { playThrough } from '../../rules/record/replay.ts';
import type { Created, Entry } from './entries.ts';
import { Requests } from './requests.ts';
import { Seating } from './seating.ts';

type Chooser = Pick<Thinker, 'choose'>;

const RESTARTING: readonly Entry['type'][] = [
  'nudged',
  'thinking',
  'handedOver',
  'takenBack',
  'redeemed',
  'given',
  'lent',
  'reclaimed',
];
/** Requests and hand-overs are not among them, as the clock and the limit on requests hold those back. */
const SEAT_CHANGES: readonly Entry['type'][] = ['sat', 'named', 'freed', 'offered', 'redeemed'];

/** The position is kept after every so many moves, so that none is far from one. */
const MOVES_BETWEEN_KEPT = 100;
/** A move that is sent again later than this is refused as late, and still plays nothing. */
const IDS_KEPT = 1000;

/** What an update repeats for its viewer: nothing, who sits where, or all that there is to know. */
export type Extent = 'move' | 'players' | 'whole';

function rollDie(): number {
  return randomInt(1, 7);
}

/** One game as its log describes it. Applying the same entries gives every process the same game. */
export class OnlineGame {
  readonly created: Created;
  readonly seating: Seating;
  readonly requests = new Requests();
  /** The keys that their devices have forgotten. */
  readonly keysLeft = new Set<string | null>();
  referee: Referee;
  rematch: { readonly game: string; readonly by: string } | null = null;
  /** The number that the next entry gets. */
  entries = 1;
  /** The seat to move has been nudged, and has not answered. */
  isNudged = false;
  seatChanges = 0;
  /** The senders' ids of the latest moves, oldest first. */
  readonly #moveIds: (string | undefined)[] = [];
  readonly #kept: GameTypes['state'][] = [];
  readonly #thinker: Chooser;

  constructor(created: Created, thinker: Chooser) {
    this.created = created;
    this.#thinker = thinker;
    const record = { ...created.record, moves: [...created.record.moves] };
    const game: Game<GameTypes> = GAMES[record.game];
    let count = 0;
    const played = playThrough(game, record, (state) => this.#keep(state, count++));
    if (!played.ok) {
      throw new Error(`A stored game cannot be replayed: ${played.error.code}.`);
    }
    const { options, state } = played.value;
    const extras = { ...NO_EXTRAS, seed: created.seed };
    this.referee = this.#refereeFor({ game, options, record, extras, state, states: [] });
    this.seating = new Seating(game.seats(options), created);
    this.#seatOccupants();
  }

  get record(): GameRecord {
    return this.referee.match.record;
  }

  get toMove(): string | null {
    return this.referee.match.game.toMove(this.referee.match.state);
  }

  get started(): boolean {
    return this.#moveIds.length > 0;
  }

  /** Whether this entry, before it is applied, starts the wait for the seat to move anew. */
  restartsWait(entry: Entry): boolean {
    return (
      entry.type === 'move' || entry.type === 'sat' || (entry.seat === this.toMove && RESTARTING.includes(entry.type))
    );
  }

  hasFinished(seat: string): boolean {
    const { record, state } = this.referee.match;
    const policy: TurnPolicy = POLICIES[record.game];
    return policy.hasFinished?.(state, seat) ?? false;
  }

  /** The id of the move that followed this many others. */
  idOfMove(after: number): string | undefined {
    return this.#moveIds[after - this.record.moves.length + this.#moveIds.length];
  }

  /** Until `settle`, updates show what this entry did. */
  apply(entry: Entry): void {
    this.isNudged = this.restartsWait(entry) ? entry.type === 'nudged' : this.isNudged;
    if (entry.type === 'resigned' && entry.left) {
      this.keysLeft.add(this.seating.named(entry.seat)?.key ?? null);
    }
    if (entry.type === 'move') {
      this.#applyMove(entry.move, entry.id);
    } else if (entry.type === 'rematch') {
      this.rematch = { game: entry.game, by: entry.seat };
    } else if (entry.type !== 'resigned' || !this.referee.resign(entry.seat)) {
      this.seating.apply(entry, this.entries, this.started);
      this.requests.apply(entry);
      this.seatChanges += SEAT_CHANGES.includes(entry.type) ? 1 : 0;
      this.#seatOccupants();
    }
    this.entries += 1;
  }

  settle(): void {
    this.referee = this.#settled(this.referee);
  }

  /** To be sent at once, as its record grows with the game. That of a finished game is always whole. */
  updateFor(key: string, extent: Extent, referee: Referee = this.referee): SentUpdate {
    // Nobody moves while a seat is free.
    const { isComplete } = this.seating;
    const seats = isComplete ? this.seating.heldBy(key).map(({ seat }) => seat) : [];
    const { setup, record, ...facts } = referee.updateFor({ seats, assisted: false });
    // A rematch takes one press, with no clearing away. The look inside at the start is for `catchUp` to give.
    const update = {
      ...facts,
      clearing: null,
      heldView: facts.move ? facts.heldView : null,
      nextMover: isComplete ? facts.nextMover : null,
    };
    if (extent === 'whole' || update.toMove === null) {
      return { ...update, whole: { setup, record, latestMove: referee.match.record.moves.at(-1) ?? null } };
    }
    return extent === 'players' ? { ...update, players: setup.seats } : update;
  }

  /** A referee of its own, for the game as it stood after this many moves. */
  refereeAfter(count: number): Referee {
    const { match } = this.referee;
    const { resigned: _, moves, ...rest } = match.record;
    const from = count - (count % MOVES_BETWEEN_KEPT);
    const state = this.#kept[from / MOVES_BETWEEN_KEPT];
    if (state === undefined) {
      throw new RangeError(`The game has not reached move ${count}.`);
    }
    const referee = this.#refereeFor({ ...match, record: { ...rest, moves: moves.slice(0, from) }, state });
    for (const move of moves.slice(from, count)) {
      referee.apply(move);
    }
    return this.#settled(referee);
  }

  /** The same position with no latest move to show, and no look: each page holds that up by itself. */
  #settled(referee: Referee): Referee {
    referee.endHold();
    return this.#refereeFor(referee.match);
  }

  #keep(state: GameTypes['state'], moveCount: number): void {
    if (moveCount % MOVES_BETWEEN_KEPT === 0) {
      this.#kept.push(state);
    }
  }

  #refereeFor(match: Match<GameTypes>): Referee {
    return new Referee(match, { policy: POLICIES[match.record.game], rollDie, thinker: this.#thinker, inPlace: true });
  }

  #applyMove(move: string, id: string | undefined): void {
    const mover = this.seating.named(this.toMove ?? '');
    if (mover && id) {
      this.seating.noteMove(mover, this.record.moves.length);
    }
    if (!this.referee.apply(move)) {
      throw new Error(`Entry ${this.entries} is an illegal move.`);
    }
    if (this.#moveIds.push(id) > IDS_KEPT) {
      this.#moveIds.shift();
    }
    this.#keep(this.referee.match.state, this.record.moves.length);
  }

  #seatOccupants(): void {
    const { match } = this.referee;
    this.referee = this.#refereeFor({ ...match, record: { ...match.record, seats: this.seating.occupants } });
  }
}
