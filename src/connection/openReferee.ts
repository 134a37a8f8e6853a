import { rollDie } from '../device/chance.ts';
import { useSettings } from '../device/settings.ts';
import { workerThinker } from '../device/think.ts';
import { type Match, type MatchExtras, openMatch } from '../referee/match.ts';
import { Referee } from '../referee/referee.ts';
import type { TurnPolicy } from '../referee/turnPolicy.ts';
import type { Game, GameTypes } from '../rules/game.ts';
import type { Problem } from '../rules/record/problem.ts';
import type { GameRecord } from '../rules/record/record.ts';
import { type Result, success } from '../rules/result.ts';

/** What a referee needs to know of a game. */
export interface Refereed<Types extends GameTypes = GameTypes> {
  readonly rules: Game<Types>;
  readonly policy: TurnPolicy<Types>;
}

export type Preparation<Types extends GameTypes = GameTypes> = (
  match: Match<Types>,
  policy: TurnPolicy<Types>,
) => Match<Types>;

/** A referee in this page, with this device's dice and computers. */
export function openReferee<Types extends GameTypes>(
  { rules, policy }: Refereed<Types>,
  record: GameRecord,
  extras?: MatchExtras,
  prepare: Preparation<Types> = (match) => match,
): Result<Referee<Types>, Problem> {
  const match = openMatch(rules, record, extras);
  const playsForcedMoves = (): boolean => useSettings.getState().forcedMoves;
  return match.ok
    ? success(new Referee(prepare(match.value, policy), { policy, rollDie, thinker: workerThinker, playsForcedMoves }))
    : match;
}

/** For a record that the page itself has made, and that the rules therefore accept. */
export function openOwnRecord<Types extends GameTypes>(refereed: Refereed<Types>, record: GameRecord): Referee<Types> {
  const referee = openReferee(refereed, record);
  if (!referee.ok) {
    throw new Error(`The page's own record was refused: ${JSON.stringify(referee.error)}`);
  }
  return referee.value;
}
