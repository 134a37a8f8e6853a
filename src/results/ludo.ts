import { type Seat, SIX } from '../rules/ludo/board.ts';
import type { LudoEvent } from '../rules/ludo/state.ts';
import { countHome, trackOf } from '../rules/ludo/track.ts';
import type { LudoView } from '../rules/ludo/view.ts';
import type { ResultRow } from './standings.ts';

/** The result of a game with these events, best first. Those whom the rules give no place go by how far they got. */
export function ludoStandings(events: readonly LudoEvent[], { options, pawns, result }: LudoView): ResultRow<Seat>[] {
  const placed = result ?? [];
  const home = (seat: Seat): number => countHome(trackOf(options), pawns[seat]);
  const way = (seat: Seat): number => pawns[seat].reduce((sum, place) => sum + place, 0);
  const others = options.players
    .filter((seat) => !placed.includes(seat))
    .sort((one, other) => home(other) - home(one) || way(other) - way(one));
  const rolls = events.filter((event) => event.type === 'rolled');
  const moves = events.filter((event) => event.type === 'moved');
  return [...placed, ...others].map((seat, index) => {
    const teamPlace = placed.includes(seat) ? 1 : 2;
    const place = options.teams ? teamPlace : index + 1;
    const captures = moves.flatMap((move) => (move.by === seat ? move.captures : []));
    const sixes = rolls.flatMap(({ by, dice }) => (by === seat ? dice : [])).filter((die) => die === SIX);
    const figures = [
      ['home', home(seat)],
      ['captures', captures.length],
      ['sixes', sixes.length],
    ] as const;
    return { seat, place, won: place === 1, figures };
  });
}
