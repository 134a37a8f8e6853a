import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Connection } from '../../connection/connection.ts';
import type { Refereed } from '../../connection/openReferee.ts';
import { useSettings } from '../../device/settings.ts';
import { type AskedHint, createHints, type Hints } from '../../presenter/hints.ts';
import { Presenter, type PresenterOptions, type ReadonlyStore } from '../../presenter/presenter.ts';
import type { PresenterState, Shown } from '../../presenter/presenterState.ts';
import type { GameSetup } from '../../referee/update.ts';
import type { GameTypes } from '../../rules/game.ts';
import type { GameRecord } from '../../rules/record/record.ts';

/** What people do at the table that is no move, such as aiming. Each game has its own. */
export type UiStore = ReadonlyStore<unknown>;

/** What can follow from the game on the table. Its screen gives those that make sense. */
export interface FollowUps {
  rematch?(): void;
  /** It is played online, and so needs nothing cleared away here. */
  readonly isRematchOnline?: boolean;
  /** The same game again, with other players or hidden. */
  playWith?(change: Pick<GameRecord, 'seats' | 'view'>): void;
  /** Starts a game for one anew, from the same set-up. */
  restart?(): void;
}

/** The game on the table. All of it is made with the game, and ends with it. */
export interface ActiveGame<Types extends GameTypes = GameTypes, Ui extends UiStore = UiStore> {
  readonly gameUi: GameUi<Types, Ui>;
  readonly connection: Connection<Types>;
  readonly presenter: Presenter<Types>;
  readonly hints: Hints;
  readonly ui: Ui;
  readonly followUps: FollowUps;
}

export interface GameProps<Types extends GameTypes = GameTypes, Ui extends UiStore = UiStore> {
  readonly game: ActiveGame<Types, Ui>;
}

export interface ResultProps<Types extends GameTypes = GameTypes, Ui extends UiStore = UiStore>
  extends GameProps<Types, Ui> {
  /** The save that the game is kept in, if any. */
  readonly saveId: string | null;
}

/** A round told in pictures, for a game whose rounds are too long to read. */
interface Story<Types extends GameTypes = GameTypes, Ui extends UiStore = UiStore> {
  Pictures(props: GameProps<Types, Ui>): ReactNode;
  /** The sentences of a move that the pictures stand for. They are left to screen readers. */
  tellPictured(t: TFunction, setup: GameSetup, shown: Shown<Types>): string[];
  /** Whether a move goes by too quickly, and matters too little, to be read aloud. */
  isPlain(shown: Shown<Types>): boolean;
}

/** How one game appears on the shared page. */
export interface GameUi<Types extends GameTypes = GameTypes, Ui extends UiStore = UiStore> extends Refereed<Types> {
  createUi(presenter: Presenter<Types>): Ui;
  /** Inside the canvas. */
  Scene(props: GameProps<Types, Ui>): ReactNode;
  /** The buttons that lie over the scene; without WebGL they are the whole board. */
  Overlay(props: GameProps<Types, Ui>): ReactNode;
  /** More buttons for the view, in a game's header. */
  ViewTools?(props: GameProps<Types, Ui>): ReactNode;
  /** In the header: whose turn it is, and the score. */
  Scores(props: GameProps<Types, Ui>): ReactNode;
  /** The toolbar's buttons, while the game is played. */
  Controls(props: GameProps<Types, Ui>): ReactNode;

  /** The one next step or, at the end, who won and why. */
  Prompt(props: GameProps<Types, Ui>): ReactNode;
  /** The card that ends a game. */
  Result?(props: ResultProps<Types, Ui>): ReactNode;
  title(t: TFunction, options: Types['options']): string;
  /** One short line that says how to win. */
  goal(t: TFunction, options: Types['options']): string;
  /** Whether these rules are meant for small children. */
  isForChildren?(options: Types['options']): boolean;
  /** What a move did, a sentence for each event. */
  tell(t: TFunction, setup: GameSetup, shown: Shown<Types>): string[];
  /** What is still said of a move once these later ones have followed it. */
  recap(t: TFunction, setup: GameSetup, shown: Shown<Types>, later: readonly Shown<Types>[]): string[];
  readonly story?: Story<Types, Ui>;
  /** The whole visible position, in sentences. */
  describe(t: TFunction, state: PresenterState<Types>): string[];
  /** A move in a few words, such as its place on the table: for those who cannot see it lit. */
  nameMove?(t: TFunction, move: string, view: Types['view']): string;
}

export function createActiveGame<Types extends GameTypes, Ui extends UiStore>(
  gameUi: GameUi<Types, Ui>,
  connection: Connection<Types>,
  options: PresenterOptions<Types>,
  followUps: FollowUps = {},
): ActiveGame<Types, Ui> {
  const presenter = new Presenter(connection, options);
  const hints = createHints(connection);
  hints.store.subscribe((hint) => hint && presenter.propose(null));
  return { gameUi, connection, presenter, hints, ui: gameUi.createUi(presenter), followUps };
}

/** Why nobody at this device may make a move, whichever it is. False if somebody may, or soon will. */
export function whyNoMove(game: ActiveGame, t: TFunction, toMove = gameState(game).shown.toMove): string | false {
  const { holding, computerToMove } = gameState(game);
  const { seats } = game.connection;
  if (toMove === null) {
    return t(`problem.rule.${game.gameUi.rules.id}.gameOver`);
  }
  if (holding || computerToMove) {
    return t(holding ? 'page.refusal.holding' : 'page.refusal.computer');
  }
  return !seats.includes(toMove) && t(seats.length > 0 ? 'page.refusal.notYourTurn' : 'onlineProblem.notYourSeat');
}

/** Online there is no undo, so children start with two taps to a move. */
export function takesTwoTaps(game: ActiveGame): boolean {
  const { connection, gameUi } = game;
  const isWise = connection.isRemote && gameUi.isForChildren?.(gameState(game).setup.options);
  return useSettings.getState().twoTaps ?? Boolean(isWise);
}

/** Shows a tapped move, if this is the first of two taps, and says whether it did. Only a game that is played takes two. */
export function proposeFirst(game: ActiveGame, move: string): boolean {
  const { legal, proposed } = gameState(game);
  const isFirst = Boolean(game.followUps.rematch) && takesTwoTaps(game) && legal.includes(move) && proposed !== move;
  if (isFirst) {
    game.hints.dismiss();
    game.presenter.propose(move);
  }
  return isFirst;
}

/** A move that has a button of its own. Its key plays at once. */
export function playByButton(game: ActiveGame, move: string, key?: string): void {
  if (key !== undefined || !proposeFirst(game, move)) {
    game.presenter.play(move);
  }
}

export function useGameState<Types extends GameTypes>({ presenter }: ActiveGame<Types>): PresenterState<Types> {
  return useStore(presenter.store);
}

/** The game as it is now, for code that does not render. */
export function gameState<Types extends GameTypes>({ presenter }: ActiveGame<Types>): PresenterState<Types> {
  return presenter.store.getState();
}

export function useHint({ hints }: ActiveGame): AskedHint {
  return useStore(hints.store);
}

/** One kind of thing on the table, such as a game, an analysis, a lesson or free play, and how it fills the page's frame. */
export interface Screen {
  /** The page's `data-role`, for styles and tests. */
  readonly role: string;
  /** The fragment that leads here, if there is one. */
  readonly address?: string;
  /** No computer plays before the table is drawn, and what must be watched waits for dialogs and a hidden tab too. */
  readonly runs: 'always' | 'whenDrawn' | 'whenSeen';
  /** A lesson changes its game from step to step. */
  readonly game: ReadonlyStore<ActiveGame>;
  /** Left of the Menu button. */
  header(game: ActiveGame): ReactNode;
  /** The status line's last sentence. */
  prompt(game: ActiveGame): ReactNode;
  controls(game: ActiveGame): ReactNode;
  /** In place of the game's own buttons over the scene. */
  overlay?(): ReactNode;
  /** A `Panel`, while there is something to show in it. */
  panel?(game: ActiveGame): ReactNode;
  /** What needs an answer or must stay in view, under other screens too. */
  notices?(): ReactNode;
  /** Shows nothing, and stays mounted under other screens too. */
  background?(): ReactNode;
  /** The dialogs that only this screen has, by names that start with `screen/`, or that it has in place of a shared one. */
  readonly dialogs?: Readonly<Record<string, () => ReactNode>>;
  /** A `Dialog` that is all there is to the screen. The table under it stays that of the screen before. */
  page?(): ReactNode;
  /** The save that it writes. */
  saveId?(): string;
  /** Tries again to store whatever is not stored yet. Says whether closing would now lose nothing. */
  keepSafe?(): boolean;
  /** The dialog that asks before it is closed unsafe, where the cause is not this device's storage. */
  unsafeDialog?(): ReactNode;
  /** Leaves it for free play, where the way back is not that of a save at this device. */
  toFreePlay?(): void;
  /** A screen starts paused. */
  resume(): void;
  pause(): void;
  /** The analysis table is about to open on its position. */
  onAnalysed?(): void;
  /** Another screen has been laid over it. */
  onCovered?(): void;
  close(): void;
}

/** Forward calls it again. It gives null if its screen can no longer be shown. */
export type ScreenMaker = () => Screen | null;

type Running = Pick<Screen, 'runs' | 'game' | 'resume' | 'pause' | 'close'>;

/** The part of a screen that shows a single game. */
export function showing(game: ActiveGame, runs: Screen['runs']): Running {
  return {
    runs,
    game: createStore(() => game),
    resume: () => game.presenter.resume(),
    pause: () => game.presenter.pause(),
    close() {
      game.presenter.close();
      game.connection.close();
    },
  };
}

/** The part of a screen that leaves the table to a script, such as a lesson's. */
export function scripted(table: Omit<Running, 'runs'>): Running {
  return {
    runs: 'whenSeen',
    game: table.game,
    resume: () => table.resume(),
    pause: () => table.pause(),
    close: () => table.close(),
  };
}
