import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import type { Connection } from '../../connection/connection.ts';
import type { Hints } from '../../presenter/hints.ts';
import type { Presenter } from '../../presenter/presenter.ts';
import type { PresenterState, Shown } from '../../presenter/presenterState.ts';
import type { TurnPolicy } from '../../referee/turnPolicy.ts';
import type { GameSetup } from '../../referee/update.ts';
import type { Game, GameTypes } from '../../rules/game.ts';

/** What can follow from the game on the table. Its driver gives those that make sense. */
export interface GameActions {
  rematch?(): void;
  /** The same game again, with these players. */
  playWith?(seats: GameSetup['seats']): void;
  /** Starts a game for one anew, from the same set-up. */
  restart?(): void;
  replay?(): void;
  /** Shows the position after this many moves, in a replay. */
  showMove?(moveCount: number): void;
}

/** The game on the table. All of it is made with the game, and ends with it. */
export interface ActiveGame<Types extends GameTypes = GameTypes, Ui = unknown> {
  readonly gameUi: GameUi<Types, Ui>;
  readonly connection: Connection<Types>;
  readonly presenter: Presenter<Types>;
  readonly hints: Hints;
  /** What people do at the table that is no move, such as aiming. Each game has its own. */
  readonly ui: Ui;
  readonly actions: GameActions;
}

export interface GameProps<Types extends GameTypes = GameTypes, Ui = unknown> {
  readonly game: ActiveGame<Types, Ui>;
}

export interface ResultProps<Types extends GameTypes = GameTypes, Ui = unknown> extends GameProps<Types, Ui> {
  /** The save that the game is kept in, if any. */
  readonly saveId: string | null;
}

/** How one game appears on the shared page. */
export interface GameUi<Types extends GameTypes = GameTypes, Ui = unknown> {
  readonly rules: Game<Types>;
  readonly policy: TurnPolicy<Types>;
  createUi(presenter: Presenter<Types>): Ui;
  /** Inside the canvas. */
  Scene(props: GameProps<Types, Ui>): ReactNode;
  /** The buttons that lie over the scene; without WebGL they are the whole board. */
  Overlay(props: GameProps<Types, Ui>): ReactNode;
  /** More buttons at the table's edge, under those for the view. */
  ViewTools?(props: GameProps<Types, Ui>): ReactNode;
  /** In the header: whose turn it is, and the score. */
  Scores(props: GameProps<Types, Ui>): ReactNode;
  /** The toolbar's buttons, while the game is played. */
  Controls(props: GameProps<Types, Ui>): ReactNode;
  /** More buttons for the toolbar of a replay. */
  ReplayControls?(props: GameProps<Types, Ui>): ReactNode;
  /** The one next step or, at the end, who won and why. */
  Prompt(props: GameProps<Types, Ui>): ReactNode;
  /** The card that ends a game. */
  Result?(props: ResultProps<Types, Ui>): ReactNode;
  title(t: TFunction, options: Types['options']): string;
  /** One short line that says how to win. */
  goal(t: TFunction, options: Types['options']): string;
  /** What a move did, a sentence for each event. */
  tell(t: TFunction, setup: GameSetup, shown: Shown<Types>): string[];
  /** What is still said of a move once these later ones have followed it. */
  recap(t: TFunction, setup: GameSetup, shown: Shown<Types>, later: readonly Shown<Types>[]): string[];
  /** The whole visible position, in sentences. */
  describe(t: TFunction, state: PresenterState<Types>): string[];
  /** A move in a few words, such as its place on the table: for those who cannot see it lit. */
  nameMove?(t: TFunction, move: string, view: Types['view']): string;
  /** Lights a move on the table, or with null none: how a review shows the better one. */
  light?(ui: Ui, move: string | null): void;
  /** Whether the computer can review such a game once it is over. */
  hasReview?(setup: GameSetup): boolean;
}
