import type { ReactNode } from 'react';
import type { Lesson, Step } from '../../lessons/lesson.ts';
import type { Face, SessionProps } from '../face.ts';

/** What the lesson player needs from the game that is on the table. */
export interface Stage {
  readonly face: Face;
  /** Handles the set as a step begins. */
  set?(step: Step): void;
  /** Gets ready for the step's next move, or with null for none: its colour, and whether it is pointed at. */
  prepare(step: Step, move: string | null): void;
  /** Takes away whatever the lesson has left on the table. */
  clear?(): void;
  /** The buttons that the step's task needs. */
  Tools(props: SessionProps & { readonly step: Step }): ReactNode;
  /** Starts a real game against an easy computer. */
  play(options: Lesson['play']): void;
}
