import { isUnattended, type SeatState } from '../../online/protocol.ts';
import type { OnlineGame } from './onlineGame.ts';
import type { Clock, Presence } from './presence.ts';
import type { Seat } from './seating.ts';

/** In milliseconds: how long a seat may be away or to move, and then take to answer a nudge. */
const IDLE_TIME = 120_000;
const ANSWER_TIME = 60_000;

/** How long one game has waited for whom. It counts from when this process learnt of a thing, so a restart only adds time. */
export class Waiting {
  readonly #game: OnlineGame;
  readonly #presence: Presence;
  readonly #now: Clock;
  #since: number;

  constructor(game: OnlineGame, presence: Presence, now: Clock) {
    this.#game = game;
    this.#presence = presence;
    this.#now = now;
    this.#since = now();
  }

  /** In how many milliseconds an answer of this class changes by itself, if one will. */
  get nextChange(): number | null {
    const waits = this.#game.seating.seats
      .flatMap((seat) => [this.#untilLongAway(seat), this.#untilOverdue(seat)])
      .filter((wait) => wait > 0 && Number.isFinite(wait));
    return waits.length > 0 ? Math.min(...waits) : null;
  }

  restart(): void {
    this.#since = this.#now();
  }

  stateOf(seat: Seat): SeatState['waitedFor'] {
    if (this.#isAwaited(seat) && this.#game.isNudged) {
      return 'nudged';
    }
    return this.#untilOverdue(seat) <= 0 ? 'idle' : null;
  }

  isUnattended(seat: Seat): boolean {
    return isUnattended({ holder: seat.holder, here: this.#presence.isHere(seat.seat), waitedFor: this.stateOf(seat) });
  }

  isReplaceable(seat: Seat): boolean {
    const isRunning = this.#game.toMove !== null && this.#game.seating.isComplete;
    return isRunning && (this.#untilLongAway(seat) <= 0 || (this.#game.isNudged && this.#untilOverdue(seat) <= 0));
  }

  #isAwaited({ seat, holder }: Seat): boolean {
    const { toMove, seating } = this.#game;
    return seat === toMove && holder === 'person' && seating.isComplete && !this.#presence.isProgram(seat);
  }

  #untilLongAway({ seat, holder }: Seat): number {
    const isAway = holder === 'person' && !this.#presence.isHere(seat) && !this.#game.hasFinished(seat);
    return isAway ? IDLE_TIME - this.#presence.timeAway(seat) : Number.POSITIVE_INFINITY;
  }

  /** Until it is idle or, once nudged, has left that unanswered. */
  #untilOverdue(seat: Seat): number {
    const allowed = this.#game.isNudged ? ANSWER_TIME : IDLE_TIME;
    return this.#isAwaited(seat) ? this.#since + allowed - this.#now() : Number.POSITIVE_INFINITY;
  }
}
