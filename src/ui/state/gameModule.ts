import type { TFunction } from 'i18next';
import { type ReactNode, use } from 'react';
import type { StepArranger } from '../../learning/lessonRun.ts';
import type { Lesson, Step } from '../../lessons/lesson.ts';
import type { GameId, GameTypes } from '../../rules/game.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import type { SeatColour } from '../../words/wording.ts';
import type { ButtonAction, KeyHelp } from './actions.tsx';
import type { ActiveGame, GameProps, GameUi, Screen, ScreenMaker, UiStore } from './activeGame.ts';
import type { AnalysisUi } from './analysisUi.ts';
import type { RulesWriter } from './rulesText.ts';

export interface LessonToolsProps {
  readonly step: Step;
  /** The learner's answer to a prediction. */
  readonly onAnswer: (answer: string) => void;
}

/** What a lesson needs from the game that is on the table. */
export interface LessonUi<Types extends GameTypes = GameTypes, Ui extends UiStore = UiStore>
  extends StepArranger<ActiveGame<Types, Ui>> {
  readonly gameUi: GameUi<Types, Ui>;
  /** The table has no turns, so no press has to wait, and the lesson leads on to the next rather than to playing. */
  readonly isToy?: boolean;
  /** What the step lights, for those who cannot see it. */
  describeLit?(t: TFunction, step: Step, view: Types['view']): string;
  /** The buttons that the step's task needs. */
  Tools(props: GameProps<Types, Ui> & LessonToolsProps): ReactNode;
  /** Starts a real game against a computer, which is the easiest unless a level is named. */
  play(options: Lesson['play'], level?: number): void;
}

/** What tells one game from another in a list. It shows no more than the table would. */
export interface GameSummary {
  caption(
    t: TFunction,
    options: GameRecord['options'],
  ): { readonly title: string; readonly details: readonly string[] };
  /** Null for a record that breaks the rules. `moveCount` leaves a set-up out. */
  preview(record: GameRecord): {
    readonly picture: ReactNode;
    readonly moveCount: number;
    readonly toMove: SeatColour | null;
    /** Who won, once it is over. */
    readonly result: readonly SeatColour[] | 'drawn' | 'solved' | null;
  } | null;
}

/** What a game adds to the menu, for the position on the table. */
export interface GameMenu<Game extends ActiveGame = ActiveGame> {
  /** Tools that the toolbar has no room for. */
  readonly moreTools: readonly ButtonAction<Game>[];
  /** The link to a position that is no game, or null if this is one. */
  linkToPosition?(game: Game): string | null;
}

/** The parts that a dialog shows of every game. */
interface DialogParts {
  chooser: { Chooser(): ReactNode };
  path: { Path(): ReactNode };
  summary: { readonly summary: GameSummary };
  keys: { readonly actions: readonly KeyHelp[] };
  menu: { readonly menu: GameMenu };
}

/** All that the page knows of a game. It is part of the first load, so it fetches whatever is large when asked. */
export interface GameModule {
  readonly id: GameId;
  /** An `svg` of the class `picture`. */
  readonly picture: ReactNode;
  readonly parts: { readonly [Name in keyof DialogParts]: () => Promise<DialogParts[Name]> };
  loadUi(): Promise<GameUi>;
  loadLessonUi(record: GameRecord): Promise<LessonUi>;
  loadRules(): Promise<RulesWriter>;
  loadAnalysisUi(): Promise<AnalysisUi>;
  /** The analysis table of the position that a game, a lesson or free play shows. */
  analysisOf(game: ActiveGame): Promise<ScreenMaker | null>;
  /** The screen at an address of its own. It answers any other address with null, at once. */
  screenAt?(address: string): Promise<ScreenMaker | null> | null;
  /** Lays the table from a link of its own, and says whether it has. It answers any other link with null. */
  openLink?(hash: string): Promise<boolean> | null;
  /** What lies on the table while no game does. One of the games has it. */
  createFreePlay?(): Screen;
  /** A game against a computer has ended. */
  noteResult?(record: GameRecord): void;
}

let registered: readonly GameModule[] = [];

export function registerGames(...modules: GameModule[]): void {
  registered = modules;
}

export function gameModules(): readonly GameModule[] {
  return registered;
}

export function gameModule(id: GameId): GameModule {
  const found = registered.find((module) => module.id === id);
  if (!found) {
    throw new Error(`No game is registered as ${id}.`);
  }
  return found;
}

/** Wraps each of a module's `parts`, as React must be given the same promise each time. */
export function fetchedOnce<Part>(fetch: () => Promise<Part>): () => Promise<Part> {
  let asked: Promise<Part> | undefined;
  return () => {
    asked ??= fetch();
    return asked;
  };
}

/** For a component. It waits for this part of every game, so that its dialog opens whole and never loads again. */
export function readGamePart<Name extends keyof DialogParts>(game: GameId, name: Name): DialogParts[Name] {
  for (const loading of registered.map(({ parts }) => parts[name]())) {
    use(loading);
  }
  return use(gameModule(game).parts[name]());
}
