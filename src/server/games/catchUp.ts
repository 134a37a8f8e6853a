import type { SentUpdate } from '../../online/protocol.ts';
import type { Extent, OnlineGame } from './onlineGame.ts';

/** In an open game the table shows everything, so a longer absence is not played back in full. */
const MOST_PLAYED_BACK = 200;

/** After how many moves a viewer's playback starts. */
function startOfPlayback(game: OnlineGame, key: string, have: number | undefined): number {
  const count = game.record.moves.length;
  const own = game.seating.heldBy(key);
  if (!game.referee.isFromMemory || (own.length === 0 && !game.referee.isHidden)) {
    return Math.max(have ?? count, count - MOST_PLAYED_BACK);
  }
  // What a client says that it has can only shorten its playback.
  return Math.max(Math.min(count, ...own.map(({ seen }) => seen ?? 0)), have ?? 0);
}

/** The updates that bring a viewer up to date: where it left off, and then each move that it has missed. */
export function* catchUp(game: OnlineGame, key: string, have: number | undefined): Generator<SentUpdate> {
  const { resigned, moves } = game.record;
  const from = Math.min(startOfPlayback(game, key, have), moves.length);
  const isNewToSeat = have === undefined && game.seating.heldBy(key).some(({ seen }) => seen === null);
  const referee = from === moves.length ? game.referee : game.refereeAfter(from);
  const updateOf = (extent: Extent): SentUpdate => {
    const update = game.updateFor(key, extent, referee);
    const isBehind = update.moveCount < moves.length || update.toMove !== game.toMove;
    return isBehind ? { ...update, legal: [], forced: null, behind: true } : update;
  };
  // A game that begins with buried pegs shows them once to each seat, and never to a watcher.
  const heldView = isNewToSeat && from === 0 ? referee.updateFor({ seats: [], assisted: false }).heldView : null;
  yield { ...updateOf('whole'), heldView };
  for (const move of moves.slice(from)) {
    referee.apply(move);
    yield updateOf('move');
  }
  if (from < moves.length && resigned && referee.resign(resigned)) {
    yield updateOf('whole');
  }
}
