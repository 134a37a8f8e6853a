import type { ComponentType } from 'react';
import { create, useStore } from 'zustand';
import { type Margin, type Match, openMatch } from '../match/match.ts';
import { Session, type SessionOptions } from '../match/session.ts';
import type { SessionState } from '../match/sessionState.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';
import type { Face, SessionProps } from './face.ts';
import { reportProblem } from './notices.ts';

/** What a lesson shows in place of a game's header, prompt and toolbar. */
export interface Coach {
  readonly Header: ComponentType<SessionProps>;
  readonly Prompt: ComponentType<SessionProps>;
  readonly Controls: ComponentType<SessionProps>;
}

/** What is on the table. */
export interface Sitting {
  readonly face: Face;
  readonly session: Session;
  readonly coach?: Coach;
  /** Where leaving a replay goes back to. */
  readonly leave?: () => void;
}

export const useSitting = create<{ sitting: Sitting | null }>(() => ({ sitting: null }));

export function useSession<Types extends GameTypes>(session: Session<Types>): SessionState<Types> {
  return useStore(session.store);
}

export type SittingOptions = SessionOptions & Pick<Sitting, 'coach' | 'leave'>;

/** Clears the table and sets a match up on it. */
export function sitDown<Types extends GameTypes>(
  face: Face<Types>,
  match: Match<Types>,
  options: SittingOptions,
): Session<Types> {
  const before = useSitting.getState().sitting?.session;
  const session = new Session(match, face.customs, options);
  before?.close();
  // A game that was left before its first move would only clutter the list.
  if (before?.match.record.moves.length === 0 && before.match.margin.undone.length === 0) {
    before.saver?.discard();
  }
  useSitting.setState({ sitting: { face, session, coach: options.coach, leave: options.leave } });
  session.begin();
  return session;
}

/** As `sitDown`, from a record. A bad one is reported, and leaves the table as it was. */
export function sitDownTo<Types extends GameTypes>(
  face: Face<Types>,
  record: GameRecord,
  options: SittingOptions,
  margin?: Margin,
): Session<Types> | null {
  const match = openMatch(face.game, record, margin);
  if (!match.ok) {
    reportProblem(match.error);
    return null;
  }
  return sitDown(face, match.value, options);
}
