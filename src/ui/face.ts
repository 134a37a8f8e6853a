import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import type { Customs } from '../match/customs.ts';
import type { Session } from '../match/session.ts';
import type { SessionState, Shown } from '../match/sessionState.ts';
import type { Game, GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';

export interface SessionProps<Types extends GameTypes = GameTypes> {
  readonly session: Session<Types>;
}

/** How one game appears on the shared page. */
export interface Face<Types extends GameTypes = GameTypes> {
  readonly game: Game<Types>;
  readonly customs: Customs<Types>;
  /** Inside the canvas. */
  Scene(props: SessionProps<Types>): ReactNode;
  /** The buttons that lie over the scene; without WebGL they are the whole board. */
  Overlay(props: SessionProps<Types>): ReactNode;
  /** In the header: whose turn it is, and the score. */
  Scores(props: SessionProps<Types>): ReactNode;
  /** The toolbar's buttons, while the game is played. */
  Controls(props: SessionProps<Types>): ReactNode;
  /** More buttons for the toolbar of a replay. */
  ReplayControls?(props: SessionProps<Types>): ReactNode;
  title(t: TFunction, options: Types['options']): string;
  /** One short line that says how to win. */
  goal(t: TFunction, options: Types['options']): string;
  /** What a move did, a sentence for each event. */
  tell(t: TFunction, record: GameRecord, shown: Shown<Types>): string[];
  /** The one next step or, at the end, who won and why. A component, so that it may watch other stores. */
  Prompt(props: SessionProps<Types>): ReactNode;
  /** The whole visible position, in sentences. */
  describe(t: TFunction, state: SessionState<Types>): string[];
  /** A move in a few words, such as its place on the table: for those who cannot see it lit. */
  nameMove?(t: TFunction, move: string, view: Types['view']): string;
  /** Lights a move on the table, or with null none: how a review shows the better one. */
  light?(move: string | null): void;
}
