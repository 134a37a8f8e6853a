import { COLOURS, type Colour } from '../../rules/foldalatti/bores.ts';
import type { BlockEvent, BlockSeat, Ending } from '../../rules/foldalatti/state.ts';
import type { Standing } from '../result/standings.ts';

function duelStanding(events: readonly BlockEvent[], { result }: Ending, seat: Colour): Standing<BlockSeat> {
  const pushes = events.filter((event) => event.type === 'pushed').filter(({ colour }) => colour === seat);
  const fallen = pushes.flatMap((push) => push.fallen ?? []);
  const own = fallen.filter(({ colour }) => colour === seat).length;
  // In Encircle the rod takes the opposing pegs too, for whoever has just encircled them.
  const rodded = events.flatMap((event, index) => {
    const pusher = events.findLast((earlier, at) => at < index && earlier.type === 'pushed');
    const isOwnRod = event.type === 'rodded' && pusher?.type === 'pushed' && pusher.colour === seat;
    return isOwnRod ? event.bores.flatMap(({ pegs }) => pegs) : [];
  });
  const ownRodded = rodded.filter(({ colour }) => colour === seat).length;
  return {
    seat,
    place: result === seat || result === 'draw' ? 1 : 2,
    won: result === seat,
    figures: [
      ['opposingOut', fallen.length - own + rodded.length - ownRodded],
      ['ownOut', own + ownRodded],
    ],
  };
}

/** The result of a game with these events, best first. */
export function blockStandings(events: readonly BlockEvent[], ending: Ending, solo: boolean): Standing<BlockSeat>[] {
  if (solo) {
    const count = (type: BlockEvent['type']): number => events.filter((event) => event.type === type).length;
    const figures = [
      ['pushes', count('pushed')],
      ['looks', count('looked')],
    ] as const;
    return [{ seat: 'solo', place: 1, won: ending.result === 'solved', figures }];
  }
  return COLOURS.map((seat) => duelStanding(events, ending, seat)).sort((one, other) => one.place - other.place);
}
