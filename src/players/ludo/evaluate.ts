import { PARTNER, type Seat } from '../../rules/ludo/board.ts';
import { areOpponents } from '../../rules/ludo/landing.ts';
import type { LudoState } from '../../rules/ludo/state.ts';
import { featuresOf } from './features.ts';
import { activations, scoreOf, type Weights } from './network.ts';
import { Threats } from './threats.ts';

export interface Rating {
  readonly colour: Seat;
  readonly features: readonly number[];
  readonly units: readonly number[];
  readonly isOwnSide: boolean;
  /** The chance that this colour's side wins. */
  readonly chance: number;
}

/** Rates each colour still in the race. Partners add their scores, and the sides' chances are a softmax of them. */
export function rateColours(weights: Weights, state: LudoState, thinker: Seat): Rating[] {
  const { options, finished } = state;
  const threats = new Threats(state);
  const racing = options.players.filter((colour) => options.teams || !finished.includes(colour));
  const scores: Record<Seat, number> = { red: 0, green: 0, yellow: 0, blue: 0 };
  const seen = racing.map((colour) => {
    const features = featuresOf(state, threats, colour, thinker);
    const units = activations(weights, features);
    scores[colour] = scoreOf(weights, units);
    return { colour, features, units };
  });
  const strength = (colour: Seat): number => Math.exp(scores[colour] + (options.teams ? scores[PARTNER[colour]] : 0));
  const total = racing.reduce((sum, colour) => sum + strength(colour), 0) / (options.teams ? 2 : 1);
  return seen.map(({ colour, features, units }) => ({
    colour,
    features,
    units,
    isOwnSide: !areOpponents(options, colour, thinker),
    chance: strength(colour) / total,
  }));
}

/** The thinker's chance to win, or with `playOn` to be the next to finish, while a roll is due. */
export function chanceToWin(weights: Weights, state: LudoState, thinker: Seat): number {
  if (state.options.playOn && state.finished.includes(thinker)) {
    return 1;
  }
  if (state.result) {
    return Number(!state.options.playOn && state.result.includes(thinker));
  }
  return rateColours(weights, state, thinker).find(({ colour }) => colour === thinker)?.chance ?? 0;
}
