import type { Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';
import type { SentUpdate } from './protocol.ts';

/** The update that was sent, with what was left out of it taken from the one before. */
export function withSent<Types extends GameTypes>(
  before: Update<Types> | null,
  { whole, players, behind: _behind, ...sent }: SentUpdate<Types>,
): Update<Types> | null {
  if (whole) {
    return { ...sent, setup: whole.setup, record: whole.record };
  }
  if (before && players) {
    const record = before.record && { ...before.record, seats: players };
    return { ...sent, setup: { ...before.setup, seats: players }, record };
  }
  if (!before || !sent.move) {
    return null;
  }
  const record = before.record && { ...before.record, moves: [...before.record.moves, sent.move.text] };
  return { ...sent, setup: before.setup, record };
}

/** An update that is `behind` offers no moves, so only its place in the game counts. */
export function isSamePosition(one: Update, other: Update, behind = false): boolean {
  const factsOf = ({ setup, toMove, nextMover, legal }: Update): string =>
    JSON.stringify([setup, toMove, nextMover, legal]);
  return one.moveCount === other.moveCount && (behind || factsOf(one) === factsOf(other));
}
