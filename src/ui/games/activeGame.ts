import { useStore } from 'zustand';
import type { Connection } from '../../connection/connection.ts';
import { rollDie } from '../../device/chance.ts';
import { useSettings } from '../../device/settings.ts';
import { workerThinker } from '../../device/think.ts';
import { type AskedHint, createHints } from '../../presenter/hints.ts';
import { Presenter, type PresenterOptions } from '../../presenter/presenter.ts';
import type { PresenterState } from '../../presenter/presenterState.ts';
import { type Match, type MatchExtras, openMatch } from '../../referee/match.ts';
import { Referee } from '../../referee/referee.ts';
import type { TurnPolicy } from '../../referee/turnPolicy.ts';
import type { GameTypes } from '../../rules/game.ts';
import type { Problem } from '../../rules/record/problem.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { type Result, success } from '../../rules/result.ts';
import type { ActiveGame, GameActions, GameUi } from './gameUi.ts';

export type Preparation<Types extends GameTypes = GameTypes> = (
  match: Match<Types>,
  policy: TurnPolicy<Types>,
) => Match<Types>;

/** A referee in this page, with this device's dice and computers. */
export function openReferee<Types extends GameTypes>(
  { rules, policy }: Pick<GameUi<Types>, 'rules' | 'policy'>,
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
export function openOwnRecord<Types extends GameTypes>(
  gameUi: Pick<GameUi<Types>, 'rules' | 'policy'>,
  record: GameRecord,
): Referee<Types> {
  const referee = openReferee(gameUi, record);
  if (!referee.ok) {
    throw new Error(`The page's own record was refused: ${JSON.stringify(referee.error)}`);
  }
  return referee.value;
}

export function createActiveGame<Types extends GameTypes, Ui>(
  gameUi: GameUi<Types, Ui>,
  connection: Connection<Types>,
  options: PresenterOptions<Types>,
  actions: GameActions = {},
): ActiveGame<Types, Ui> {
  const presenter = new Presenter(connection, options);
  return { gameUi, connection, presenter, hints: createHints(connection), ui: gameUi.createUi(presenter), actions };
}

export function closeGame({ presenter, connection }: ActiveGame): void {
  presenter.close();
  connection.close();
}

export function useGameState<Types extends GameTypes>({ presenter }: ActiveGame<Types>): PresenterState<Types> {
  return useStore(presenter.store);
}

export function useHint({ hints }: ActiveGame): AskedHint {
  return useStore(hints.store);
}
