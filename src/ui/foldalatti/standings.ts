import { COLOURS, type Colour } from '../../rules/foldalatti/bores.ts';
import type { BlockEvent, BlockSeat, Ending } from '../../rules/foldalatti/state.ts';
import type { Standing } from '../result/standings.ts';

type Figures = Standing['figures'];

function figuresOfPushes(events: readonly BlockEvent[], seat: Colour): Figures {
  const pushes = events.filter((event) => event.type === 'pushed').filter(({ colour }) => colour === seat);
  const fallen = pushes.flatMap((push) => push.fallen ?? []);
  const own = fallen.filter(({ colour }) => colour === seat).length;
  return [
    ['opposingOut', fallen.length - own],
    ['ownOut', own],
  ];
}

/** In Encircle a peg that falls counts for nothing. */
function figuresOfRounds(events: readonly BlockEvent[], seat: Colour): Figures {
  const taken = events
    .filter((event) => event.type === 'rodded')
    .map(({ bores }) =>
      bores.flatMap(({ pegs }) => pegs).filter((peg) => peg.fate === 'captive' && peg.colour !== seat),
    )
    .filter((captives) => captives.length > 0);
  return [
    ['captives', taken.flat().length],
    ['rounds', taken.length],
  ];
}

function duelStanding(events: readonly BlockEvent[], { result }: Ending, seat: Colour): Standing<BlockSeat> {
  const hadRounds = events.some(({ type }) => type === 'encircled');
  return {
    seat,
    place: result === seat || result === 'draw' ? 1 : 2,
    won: result === seat,
    figures: (hadRounds ? figuresOfRounds : figuresOfPushes)(events, seat),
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
