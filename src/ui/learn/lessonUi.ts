import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import type { Lesson, Pose, Step } from '../../lessons/lesson.ts';
import type { GameTypes } from '../../rules/game.ts';
import type { GameProps, GameUi } from '../games/gameUi.ts';

export interface LessonToolsProps {
  readonly step: Step;
  /** The learner's answer to a prediction. */
  readonly onAnswer: (answer: string) => void;
}

/** What the lesson player needs from the game that is on the table. */
export interface LessonUi<Types extends GameTypes = GameTypes, Ui = unknown> {
  readonly gameUi: GameUi<Types, Ui>;
  /** Whether a press waits for the move before it to be shown. */
  readonly paced: boolean;
  takePose(pose: Pose): void;
  /** Arranges the set as a step begins. */
  beginStep?(ui: Ui, step: Step): void;
  /** Gets ready for the step's next move, or with null for none: its colour, and whether it is pointed at. */
  prepareMove(ui: Ui, step: Step, move: string | null): void;
  /** After a wrong prediction, shows why. */
  showInside?(ui: Ui): void;
  untilTipped?(ui: Ui, signal: AbortSignal): Promise<void>;
  /** What the step lights, for those who cannot see it. */
  describeLit?(t: TFunction, step: Step, view: Types['view']): string;
  /** The buttons that the step's task needs. */
  Tools(props: GameProps<Types, Ui> & LessonToolsProps): ReactNode;
  /** Starts a real game against an easy computer. */
  play(options: Lesson['play']): void;
}
