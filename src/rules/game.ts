import type { GameId } from './gameId.ts';
import type { Problem } from './record/problem.ts';
import type { Result } from './result.ts';

export { GAME_IDS, type GameId } from './gameId.ts';

/** `memory` hides what is buried, `look` adds the underside, and `open` hides nothing. */
export type Sight = 'memory' | 'look' | 'open';

/** The types of one game, bundled so that shared code needs a single type parameter. */
export interface GameTypes {
  options: object;
  seat: string;
  state: object;
  event: { readonly type: string };
  view: object;
  /** The code of a rule that a move can break. */
  rule: string;
  summary: object;
}

export interface Step<Types extends GameTypes> {
  readonly state: Types['state'];
  readonly events: readonly Types['event'][];
}

export type Played<Types extends GameTypes> = Result<Step<Types>, Types['rule']> & {
  /** The house rule behind a refusal, where there is one. It is the more telling code to put into words. */
  readonly detail?: string;
};

/** All that the referee, the record, the computer players and the command line know of a game. */
export interface Game<Types extends GameTypes = GameTypes> {
  readonly id: GameId;
  /** Checks a record's options and fills in the defaults. */
  readOptions(options: Readonly<Record<string, unknown>>): Result<Types['options'], Problem>;
  /** The seats, in playing order. With a single seat there is no lot and no `first`. */
  seats(options: Types['options']): readonly Types['seat'][];
  start(options: Types['options'], first: Types['seat']): Types['state'];
  /** The seat to act, or null once the game is over. */
  toMove(state: Types['state']): Types['seat'] | null;
  /** Each legal move once, in no promised order. A roll of the dice is listed as `roll`. */
  legal(state: Types['state']): string[];
  play(state: Types['state'], move: string): Played<Types>;
  /** The other side wins. Null where there is no one other side, or the game is over. */
  resign?(state: Types['state'], seat: Types['seat']): Step<Types> | null;
  view(state: Types['state'], sight: Sight): Types['view'];
  /** The position as the command line prints it. */
  summary(state: Types['state']): Types['summary'];
}
