import { COLOURS, type Colour, holesOnTop, holesUnderneath, opponentOf } from '../rules/foldalatti/bores.ts';
import type { Hole } from '../rules/foldalatti/holes.ts';
import type { Mode } from '../rules/foldalatti/modes.ts';
import { setUpOf } from '../rules/foldalatti/options.ts';
import { nearestTo } from '../rules/foldalatti/patterns.ts';
import type { BlockEvent, BlockSeat, BlockState } from '../rules/foldalatti/state.ts';
import type { ResultRow } from './standings.ts';

type Figures = ResultRow['figures'];

function looksBy(events: readonly BlockEvent[], seat: BlockSeat): number {
  return events.filter((event) => event.type === 'looked' && event.by === seat).length;
}

function ownPegsOut(events: readonly BlockEvent[], seat: Colour): number {
  return events.filter((event) => event.type === 'pushed' && event.colour === seat && event.fallen?.colour === seat)
    .length;
}

function roundsWon(events: readonly BlockEvent[], seat: Colour): number {
  return events.filter((event) => event.type === 'encircled' && event.colour !== seat).length;
}

/** First what the mode is won by, and then how it came about. */
function figuresOf(
  mode: Exclude<Mode, 'solitaire'>,
  state: BlockState,
  events: readonly BlockEvent[],
  seat: Colour,
): Figures {
  const { bores, hand, lost, options } = state;
  const [top, under] = [holesOnTop(bores, seat), holesUnderneath(bores, seat)];
  const taken = lost[opponentOf(seat)];
  const looks = ['looks', looksBy(events, seat)] as const;
  const ofPattern = (face: 'top' | 'under', holes: readonly Hole[]): Figures[number] => {
    const { have, need } = nearestTo(options.pattern, holes);
    return [face, have, need];
  };
  switch (mode) {
    case 'capture':
      return [
        ['captives', taken],
        ['ownOut', ownPegsOut(events, seat)],
      ];
    case 'knockout':
      return [
        ['inHand', hand[seat]],
        ['opposingOut', taken],
      ];
    case 'majority':
      return [['under', under.length], looks];
    case 'finalBelow':
      return [
        ['under', under.length],
        ['lost', lost[seat]],
      ];
    case 'finalBoth':
      return [
        ['top', top.length],
        ['under', under.length],
        ['total', top.length + under.length],
      ];
    case 'topAndBottom':
      return [['top', top.length], ['under', under.length], looks];
    case 'patternBelow':
      return [ofPattern('under', under), looks];
    case 'patternBoth':
      return [ofPattern('top', top), ofPattern('under', under), looks];
    case 'encircle':
      return [
        ['captives', taken],
        ['rounds', roundsWon(events, seat)],
      ];
  }
}

/** The result of a game that came to this end by these events, best first. `par` is a Solitaire's, once it is known. */
export function blockStandings(
  state: BlockState,
  events: readonly BlockEvent[],
  par: number | null = null,
): ResultRow<BlockSeat>[] {
  const { options, ending, turns } = state;
  const { mode } = options;
  const result = ending?.result;
  if (mode === 'solitaire') {
    const best: Figures = par === null ? [] : [['par', par]];
    const figures: Figures = [['moves', turns - setUpOf(options)], ...best, ['looks', looksBy(events, 'solo')]];
    return [{ seat: 'solo', place: 1, won: result === 'solved', figures }];
  }
  return COLOURS.map((seat) => ({
    seat,
    place: result === seat || result === 'draw' ? 1 : 2,
    won: result === seat,
    figures: figuresOf(mode, state, events, seat),
  })).sort((one, other) => one.place - other.place);
}
