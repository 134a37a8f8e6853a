import type { Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';

/**
 * The moves of a hidden game that this device has shown, each by the count that it led to. The server counts only for
 * seats, so it offers a device that gains one what that device may have seen as a watcher.
 */
export class ShownMoves {
  readonly #shown: Set<number>;
  #queued: number[] = [];
  #moveCount = 0;

  constructor(shown: readonly number[]) {
    this.#shown = new Set(shown);
  }

  get all(): number[] {
    return [...this.#shown];
  }

  /** Every update passes through here on its way to the table. */
  withoutRepeat<Types extends GameTypes>(update: Update<Types>): Update<Types> {
    const { move, moveCount, hidden } = update;
    if (!move && moveCount !== this.#moveCount) {
      // The table drops its queue at a jump.
      this.#queued = [];
    }
    this.#moveCount = moveCount;
    if (move && hidden && this.#shown.has(moveCount)) {
      return { ...update, move: null, events: [], heldView: null, isKnown: true };
    }
    if (move && hidden) {
      this.#queued.push(moveCount);
    }
    return update;
  }

  noteShownUpTo(moveCount: number): void {
    for (const shown of this.#queued.filter((count) => count <= moveCount)) {
      this.#shown.add(shown);
    }
    this.#queued = this.#queued.filter((count) => count > moveCount);
  }
}
