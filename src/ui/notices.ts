import type { TFunction } from 'i18next';
import { create } from 'zustand';
import type { Problem } from '../rules/record/problem.ts';
import { describeProblem } from '../words/describeProblem.ts';

/** Words are looked up when they are shown, so that they follow a change of language. */
export type Wording = (t: TFunction) => string;

export interface Notice {
  readonly kind: 'error' | 'news';
  readonly text: Wording;
  /** A part of the page did not load, and the notice offers to load the page again. */
  readonly offersReload?: boolean;
  /** Goes back to the game that was just left. */
  readonly resume?: () => void;
}

export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

export function notify(notice: Notice | null): void {
  useNotice.setState({ notice });
}

export function reportProblem(problem: Problem): void {
  notify({ kind: 'error', text: (t) => t('page.notice.notOpened', { why: describeProblem(t, problem) }) });
}

export function reportUnloaded(): void {
  notify({ kind: 'error', text: (t) => t('page.notice.unloaded'), offersReload: true });
}
