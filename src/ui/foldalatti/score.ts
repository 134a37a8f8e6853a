import type { TFunction } from 'i18next';
import { type Colour, opponentOf, topOf, undersideOf } from '../../rules/foldalatti/bores.ts';
import { HOLES, type Hole } from '../../rules/foldalatti/holes.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import { type Pattern, placementsOf } from '../../rules/foldalatti/patterns.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';

/** The placement that lacks the fewest pegs, as "2/3". */
function nearestTo(pattern: Pattern, holes: readonly Hole[]): string {
  const [best] = placementsOf(pattern)
    .map((shape) => ({ size: shape.length, have: shape.filter((hole) => holes.includes(hole)).length }))
    .sort((one, other) => one.size - one.have - (other.size - other.have));
  return best ? `${best.have}/${best.size}` : '';
}

/** A colour's score in its mode's own terms. What a hidden game hides is a question mark. */
export function scoreOf(t: TFunction, view: BlockView, colour: Colour, hidden: boolean): string | null {
  if (!view.standing) {
    return null;
  }
  const { options, verdict } = view.standing;
  const tops = HOLES.filter((hole) => topOf(view.bores[hole]) === colour);
  const unders = HOLES.filter((hole) => undersideOf(view.bores[hole]) === colour);
  const unlessHidden = (figure: string | number): string | number => (hidden && !verdict ? '?' : figure);
  switch (options.mode) {
    case 'capture':
    case 'encircle':
      return t('block.score.captives', {
        have: view.captive[opponentOf(colour)],
        need: MODES[options.mode].captivesToWin ?? 0,
      });
    case 'knockout':
      return t('block.score.out', { have: view.out[colour] });
    case 'majority':
    case 'finalBelow':
      return t('block.score.under', { under: unlessHidden(unders.length) });
    case 'finalBoth':
    case 'topAndBottom':
      return t('block.score.both', { top: tops.length, under: unlessHidden(unders.length) });
    case 'patternBelow':
      return t('block.score.under', { under: unlessHidden(nearestTo(options.pattern, unders)) });
    case 'patternBoth':
      return t('block.score.both', {
        top: nearestTo(options.pattern, tops),
        under: unlessHidden(nearestTo(options.pattern, unders)),
      });
    case 'solitaire':
      return null;
  }
}
