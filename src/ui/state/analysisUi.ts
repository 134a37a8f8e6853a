import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import type { AnalysisTable } from '../../analysis/analysisTable.ts';
import type { Flag, Outlook } from '../../players/analysis.ts';
import type { Review } from '../../players/analyst.ts';
import type { GameTypes } from '../../rules/game.ts';
import type { Naming, ToldFlag } from '../../words/naming.ts';
import type { ButtonAction } from './actions.tsx';
import type { ActiveGame, GameUi, UiStore } from './activeGame.ts';

/** The game on an analysis table, which the table's actions steer. */
export interface AnalysedGame<Types extends GameTypes = GameTypes, Ui extends UiStore = UiStore>
  extends ActiveGame<Types, Ui> {
  readonly table: AnalysisTable;
  readonly analysisUi: AnalysisUi;
}

export function isAnalysed(game: ActiveGame): game is AnalysedGame {
  return 'analysisUi' in game;
}

export interface AnalysisProps<Types extends GameTypes = GameTypes, Ui extends UiStore = UiStore> {
  readonly game: AnalysedGame<Types, Ui>;
}

/** A part of one position's column in the strip, from 0 at the top to 1 at the bottom. Its fill is a seat, `draw` or `proven`. */
export interface Band {
  readonly fill: string;
  readonly from: number;
  readonly to: number;
}

/** What the analysis table needs from a game. */
export interface AnalysisUi<Types extends GameTypes = GameTypes, Ui extends UiStore = UiStore> {
  readonly gameUi: GameUi<Types, Ui>;
  /** Whether its moves wear verdicts, which can be hidden along with every other answer. */
  readonly hasVerdicts: boolean;
  /** In place of the game's own. */
  Overlay?(props: AnalysisProps<Types, Ui>): ReactNode;
  /** The toolbar, after Back and Step. */
  Tools(props: AnalysisProps<Types, Ui>): ReactNode;
  /** How an unfinished position stands, and what can be done in it. */
  Standing(props: AnalysisProps<Types, Ui>): ReactNode;
  /** What the toolbar may have no room for. */
  readonly moreTools: readonly ButtonAction[];
  /** The dialog `screen/luck`, for a game with dice. */
  LuckDialog?(props: AnalysisProps<Types, Ui>): ReactNode;
  /** Asks who plays, before a game from a position that nobody has played. */
  PlayOnDialog?(props: AnalysisProps<Types, Ui>): ReactNode;

  describeOptions(t: TFunction, options: Types['options']): string;
  bandsOf(outlooks: readonly Outlook[], options: Types['options']): Band[][];
  describeOutlook(t: TFunction, outlook: Outlook, naming: Naming): string;
  /** A move in a word or two, for a narrow list. */
  labelOf(t: TFunction, move: string, before: Types['view']): string;
  /** What the game's move at this index did to its maker's chance. */
  describeChange?(t: TFunction, review: Review, index: number): string;
  tellStory(t: TFunction, review: Review, naming: Naming): string[];
  tellFlag(t: TFunction, flag: Flag, naming: Naming): ToldFlag;
  /** Lights the better move on the table, or with null none. */
  light(ui: Ui, move: string | null): void;
}
