import type { Connection } from '../connection/connection.ts';
import { useSettings } from '../device/settings.ts';
import { wait } from '../device/wait.ts';
import { isRoll, moveMadeUnasked } from '../referee/turnPolicy.ts';
import type { MadeMove, Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';

/** Longer than a double tap, so that its second half never plays for the next person. In milliseconds. */
export const DOUBLE_TAP = 400;

/** Milliseconds at normal speed: long enough to read why, to memorise a dealt peg, to read a die, or to follow a pointing hand. */
export const PAUSES = { forced: 500, dealt: 450, die: 200, glance: 350, pointing: 600, replayed: 250, compared: 2200 };

/** How many times faster a tap makes things go, and for how many milliseconds at most. */
const HURRY = { speed: 5, lasts: 2000 };

/** A move that the page makes by itself, once it has been pointed at. */
export interface AutoMove {
  readonly move: string;
  readonly pause: number;
  make(): void;
}

export function pauseFor(milliseconds: number, signal: AbortSignal): Promise<void> {
  return wait(milliseconds / useSettings.getState().speed, signal);
}

/** How fast one table is shown: at the chosen speed, and for a while faster after a tap on it. */
export class Pace {
  #pressedAt = Number.NEGATIVE_INFINITY;
  #tappedAt = Number.NEGATIVE_INFINITY;
  #isHurried = false;
  readonly #pauses = new Set<AbortController>();

  get speed(): number {
    const isHurried = this.#isHurried && performance.now() - this.#tappedAt < HURRY.lasts;
    return useSettings.getState().speed * (isHurried ? HURRY.speed : 1);
  }

  /** A move was chosen. The second half of its double tap asks for no hurry. */
  notePress(): void {
    this.#pressedAt = performance.now();
  }

  hurry(): void {
    if (performance.now() - this.#pressedAt >= DOUBLE_TAP) {
      this.#tappedAt = performance.now();
      this.#isHurried = true;
      for (const pause of this.#pauses) {
        pause.abort();
      }
    }
  }

  /** Ends a hurry, and says for how many milliseconds its tap may still be repeated. */
  settle(): number {
    this.#isHurried = false;
    return Math.max(0, Math.round(this.#tappedAt + DOUBLE_TAP - performance.now()));
  }

  /** A hurry cuts it short. */
  async pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
    const ending = new AbortController();
    const end = (): void => ending.abort();
    this.#pauses.add(ending);
    signal?.addEventListener('abort', end);
    await wait(signal?.aborted ? 0 : milliseconds / this.speed, ending.signal);
    signal?.removeEventListener('abort', end);
    this.#pauses.delete(ending);
  }
}

/** How long a move is pointed at before it is acted out. One that was chosen here needs no pointing, nor does a roll. */
export function pauseBefore({ text, seat, by }: MadeMove, ownSeats: readonly string[], before: Update): number {
  if (isRoll(text) || (by === 'person' && ownSeats.includes(seat))) {
    return 0;
  }
  if (by === 'dealer') {
    return PAUSES.dealt;
  }
  if (before.hidden) {
    return PAUSES.pointing;
  }
  return isRoll(before.move?.text ?? '') ? PAUSES.die : PAUSES.glance;
}

/** A person's move that is no choice, if their settings have it made for them. */
export function forcedMove<Types extends GameTypes>(
  connection: Connection<Types>,
  { forced, toMove: seat, moveCount: after }: Update<Types>,
): AutoMove | null {
  const move = moveMadeUnasked(forced, useSettings.getState().forcedMoves);
  if (move === null || seat === null) {
    return null;
  }
  return {
    move,
    pause: forced?.instant ? 0 : PAUSES.forced,
    make: () => void connection.send({ type: 'move', seat, move, after }),
  };
}
