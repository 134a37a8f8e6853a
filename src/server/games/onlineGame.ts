import { randomInt } from 'node:crypto';
import type { SentUpdate } from '../../online/protocol.ts';
import { type Match, NO_EXTRAS, openMatch } from '../../referee/match.ts';
import { POLICIES } from '../../referee/policies.ts';
import { Referee } from '../../referee/referee.ts';
import type { Thinker } from '../../referee/thinker.ts';
import type { TurnPolicy } from '../../referee/turnPolicy.ts';
import type { GameTypes } from '../../rules/game.ts';
import { GAMES } from '../../rules/games.ts';
import type { GameRecord } from '../../rules/record/record.ts';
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
  /** The sender's id of each move since the invitation. */
  readonly #moveIds: (string | undefined)[] = [];
  readonly #thinker: Chooser;

  constructor(created: Created, thinker: Chooser) {
    this.created = created;
    this.#thinker = thinker;
    this.referee = this.refereeOf(created.record);
    const { game, options } = this.referee.match;
    this.seating = new Seating(game.seats(options), created);
    this.#seatOccupants();
    this.settle();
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
    return this.#moveIds[after - this.created.record.moves.length];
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

  /** Each page holds a look up by itself, and with no undo the earlier positions would only fill the memory. */
  settle(): void {
    this.referee.endHold();
    this.referee = this.#refereeFor({ ...this.referee.match, states: [] });
  }

  /** `whole` is for a viewer who may not have had the update before this one. */
  updateFor(key: string, whole: boolean, referee: Referee = this.referee): SentUpdate {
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
    const latestMove = referee.match.record.moves.at(-1) ?? null;
    return whole || update.toMove === null ? { ...update, whole: { setup, record, latestMove } } : update;
  }

  /** A referee of its own for a record of this game. */
  refereeOf(record: GameRecord): Referee {
    const match = openMatch(GAMES[record.game], record, { ...NO_EXTRAS, seed: this.created.seed });
    if (!match.ok) {
      throw new Error(`A stored game cannot be replayed: ${match.error.code}.`);
    }
    return this.#refereeFor(match.value);
  }

  #refereeFor(match: Match<GameTypes>): Referee {
    return new Referee(match, { policy: POLICIES[match.record.game], rollDie, thinker: this.#thinker });
  }

  #applyMove(move: string, id: string | undefined): void {
    const mover = this.seating.named(this.toMove ?? '');
    if (mover && id) {
      this.seating.noteMove(mover, this.record.moves.length);
    }
    if (!this.referee.apply(move)) {
      throw new Error(`Entry ${this.entries} is an illegal move.`);
    }
    this.#moveIds.push(id);
  }

  #seatOccupants(): void {
    const { match } = this.referee;
    this.referee = this.#refereeFor({ ...match, record: { ...match.record, seats: this.seating.occupants } });
  }
}
