import { type Colour, opponentOf, topOf, undersideOf } from '../../rules/foldalatti/bores.ts';
import { HOLES } from '../../rules/foldalatti/holes.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import { nearestTo } from '../../rules/foldalatti/patterns.ts';
import { LEAST_ON_EACH_FACE } from '../../rules/foldalatti/verdicts.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';

export interface Count {
  readonly have: number;
  /** How many a win takes, where that is fixed. */
  readonly need?: number;
}

/** A colour's score in its mode's own terms. Words and pips are both made from it, so neither can tell a secret. */
export type Tally =
  | { readonly of: 'captives'; readonly have: number; readonly need: number }
  | { readonly of: 'losses'; readonly lost: number; readonly pegs: number }
  | { readonly of: 'faces'; readonly top?: Count; readonly under: Count | 'hidden' };

export function tallyOf(view: BlockView, colour: Colour, hidden: boolean): Tally | null {
  if (!view.standing) {
    return null;
  }
  const { options, verdict } = view.standing;
  const tops = HOLES.filter((hole) => topOf(view.bores[hole]) === colour);
  const unders = HOLES.filter((hole) => undersideOf(view.bores[hole]) === colour);
  const faces = (under: Count, top?: Count): Tally => ({
    of: 'faces',
    top,
    under: hidden && !verdict ? 'hidden' : under,
  });
  switch (options.mode) {
    case 'capture':
    case 'encircle':
      return { of: 'captives', have: view.captive[opponentOf(colour)], need: MODES[options.mode].captivesToWin ?? 0 };
    case 'knockout':
      return { of: 'losses', lost: view.out[colour], pegs: options.pegs };
    case 'majority':
    case 'finalBelow':
      return faces({ have: unders.length });
    case 'finalBoth':
      return faces({ have: unders.length }, { have: tops.length });
    case 'topAndBottom':
      return faces({ have: unders.length, need: LEAST_ON_EACH_FACE }, { have: tops.length, need: LEAST_ON_EACH_FACE });
    case 'patternBelow':
      return faces(nearestTo(options.pattern, unders));
    case 'patternBoth':
      return faces(nearestTo(options.pattern, unders), nearestTo(options.pattern, tops));
    case 'solitaire':
      return null;
  }
}
