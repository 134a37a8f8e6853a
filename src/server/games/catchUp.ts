import type { SentUpdate } from '../../online/protocol.ts';
import type { Referee } from '../../referee/referee.ts';
import type { OnlineGame } from './onlineGame.ts';

/** In an open game the table shows everything, so a longer absence is not played back in full. */
const MOST_PLAYED_BACK = 200;

/** After how many moves a viewer's playback starts. */
function startOfPlayback(game: OnlineGame, key: string, have: number | undefined): number {
  const count = game.record.moves.length;
  const own = game.seating.heldBy(key);
  if (game.record.view !== 'memory' || (own.length === 0 && !game.referee.isHidden)) {
    return Math.max(have ?? count, count - MOST_PLAYED_BACK);
  }
  // What a client says that it has can only shorten its playback.
  return Math.max(Math.min(count, ...own.map(({ seen }) => seen ?? 0)), have ?? 0);
}

/** The updates that bring a viewer up to date: where it left off, and then each move that it has missed. */
export function catchUp(game: OnlineGame, key: string, have: number | undefined): SentUpdate[] {
  const { resigned, moves, ...rest } = game.record;
  const from = startOfPlayback(game, key, have);
  const isNewToSeat = have === undefined && game.seating.heldBy(key).some(({ seen }) => seen === null);
  // A game that begins with buried pegs shows them once to each seat, and never to a watcher.
  const firstFrom = (referee: Referee): SentUpdate => ({
    ...game.updateFor(key, true, referee),
    heldView: isNewToSeat && from === 0 ? referee.updateFor({ seats: [], assisted: false }).heldView : null,
  });
  if (from >= moves.length) {
    return [firstFrom(game.referee)];
  }
  const referee = game.refereeOf({ ...rest, moves: moves.slice(0, from) });
  const updates = [firstFrom(referee)];
  for (const move of moves.slice(from)) {
    referee.apply(move);
    updates.push(game.updateFor(key, false, referee));
  }
  if (resigned && referee.resign(resigned)) {
    updates.push(game.updateFor(key, true, referee));
  }
  return updates.map(
    (update, index): SentUpdate =>
      index < updates.length - 1 ? { ...update, legal: [], forced: null, behind: true } : update,
  );
}
