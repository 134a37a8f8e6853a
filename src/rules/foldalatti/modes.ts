import {
  goalMet,
  type Judge,
  moreOnBothFaces,
  moreUnderneath,
  patternOnBothFaces,
  patternUnderneath,
  threeOnEachFace,
} from './verdicts.ts';

export const MODE_NAMES = [
  'capture',
  'knockout',
  'majority',
  'finalBelow',
  'finalBoth',
  'topAndBottom',
  'patternBelow',
  'patternBoth',
  'encircle',
  'solitaire',
] as const;
export type Mode = (typeof MODE_NAMES)[number];

/** Where a peg goes after it has fallen: back to its owner, to the opponent, or out of the game. */
export type Fate = 'hand' | 'captive' | 'out';

export interface ModeRules {
  /** The options that the mode can use, besides `start`. */
  readonly options: readonly ('mode' | 'pegs' | 'turnLimit' | 'noRepeat' | 'turning' | 'pattern' | 'goal')[];
  /** How many of the first pushes must go into empty holes. */
  readonly opening: number;
  /** The fate of a fallen peg of the pusher's colour, and of the opponent's. */
  readonly ownFate: Fate;
  readonly opposingFate: Fate;
  /** The verdict of a look, in modes that have one. */
  readonly look?: Judge;
  /** The verdict once both hands are empty. */
  readonly finalCount?: Judge;
  readonly captivesToWin?: number;
  readonly emptyHandLoses?: boolean;
  readonly encircles?: boolean;
  /** One player pushes both colours. */
  readonly solo?: boolean;
}

/** Solitaire's set-up, in pushes. */
export const SET_UP = 12;

const forTwo: ModeRules = {
  options: ['pegs', 'turnLimit', 'noRepeat', 'turning'],
  opening: 9,
  ownFate: 'hand',
  opposingFate: 'hand',
};
const withPattern: ModeRules = { ...forTwo, options: [...forTwo.options, 'pattern'] };
const toTheLastPeg: ModeRules = { ...forTwo, ownFate: 'out', opposingFate: 'out' };

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  capture: { ...forTwo, opposingFate: 'captive', captivesToWin: 5 },
  knockout: { ...forTwo, opposingFate: 'out', emptyHandLoses: true },
  majority: { ...forTwo, look: moreUnderneath },
  finalBelow: { ...toTheLastPeg, finalCount: moreUnderneath },
  finalBoth: { ...toTheLastPeg, finalCount: moreOnBothFaces },
  topAndBottom: { ...forTwo, look: threeOnEachFace },
  patternBelow: { ...withPattern, look: patternUnderneath },
  patternBoth: { ...withPattern, look: patternOnBothFaces },
  encircle: { ...forTwo, opening: 0, encircles: true, captivesToWin: 7 },
  solitaire: { ...forTwo, options: ['pegs', 'goal'], look: goalMet, solo: true },
};
