// What a game gives to the screen of the rules.
import type { ReactNode } from 'react';
import type { PresenterState } from '../../presenter/presenterState.ts';
import type { TextKey, Wording } from '../../words/texts.ts';
import type { Screen } from './activeGame.ts';

/** What stands on the table while a passage is read. */
export interface LiveFigure {
  readonly table: Pick<Screen, 'game' | 'resume' | 'pause' | 'close'>;
  /** The reader has gone on to another figure. */
  stop(): void;
  /** The status line's last sentence. */
  readonly caption: ReactNode;
  /** In place of the game's own buttons over the scene. */
  readonly overlay?: ReactNode;
  /** For the moves that are not made on the table itself. */
  readonly tools?: ReactNode;
}

export interface Passage {
  /** Its address is made from this, so it must never change. */
  readonly id: string;
  readonly title: Wording;
  /** Beside the title. */
  readonly aside?: ReactNode;
  readonly body: ReactNode;
  readonly figure: LiveFigure;
}

interface Chapter {
  readonly title: TextKey;
  readonly about?: TextKey;
  readonly passages: readonly Passage[];
}

export interface RulesText {
  readonly chapters: readonly Chapter[];
  /** The passage of the game that is being played, if that is not the first. */
  readonly inForce?: string;
  /** The header shows the figures' scores. */
  readonly isScored: boolean;
}

/** Where the reader came from. The figures take their options from there. */
export type Reader =
  { readonly is: 'playing'; readonly game: PresenterState } | { readonly is: 'choosing' } | { readonly is: 'browsing' };

export type RulesWriter = (reader: Reader) => RulesText;
