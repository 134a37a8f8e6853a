import type { Connection } from '../connection/connection.ts';
import { useSettings } from '../device/settings.ts';
import { wait } from '../device/wait.ts';
import { isRoll, moveMadeUnasked } from '../referee/turnPolicy.ts';
import type { MadeMove, Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';

/** Longer than a double tap, so that its second half never plays for the next person. In milliseconds. */
export const DOUBLE_TAP = 400;

/** Milliseconds at normal speed: long enough to read why, to memorise a dealt peg, or to follow a pointing hand. */
export const PAUSES = { forced: 500, dealt: 450, roll: 250, pointing: 600, replayed: 250, compared: 2200 };

/** A move that the page makes by itself, once it has been pointed at. */
export interface AutoMove {
  readonly move: string;
  readonly pause: number;
  make(): void;
}

export function pauseFor(milliseconds: number, signal: AbortSignal): Promise<void> {
  return wait(milliseconds / useSettings.getState().speed, signal);
}

/** How long a move is pointed at before it is acted out. One that was chosen here needs no pointing. */
export function pauseBefore({ text, seat, by, instant }: MadeMove, ownSeats: readonly string[]): number {
  if (instant || (by === 'person' && ownSeats.includes(seat))) {
    return 0;
  }
  if (by === 'dealer') {
    return PAUSES.dealt;
  }
  return isRoll(text) ? PAUSES.roll : PAUSES.pointing;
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
