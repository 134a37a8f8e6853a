import type { TFunction } from 'i18next';
import { create } from 'zustand';
import type { Problem } from '../../rules/record/problem.ts';
import { describeProblem } from '../../words/describeProblem.ts';
import { useNavigation } from '../navigation/navigation.ts';
import { reloadKeepingGame } from '../sharing/sharing.ts';

/** Words are looked up when they are shown, so that they follow a change of language. */
export type Wording = (t: TFunction) => string;

export interface Notice {
  readonly kind: 'error' | 'news';
  readonly text: Wording;
  readonly action?: { readonly label: Wording; readonly run: () => void };
}

export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

/** A part of the page did not load. */
export const UNLOADED: Notice = {
  kind: 'error',
  text: (t) => t('page.notice.unloaded'),
  action: { label: (t) => t('page.retry'), run: reloadKeepingGame },
};

export function notify(notice: Notice | null): void {
  useNotice.setState({ notice });
}

/** A notice that ends with the next dialog, game or lesson. */
export function notifyUntilNavigation(notice: Notice): void {
  const unsubscribe = useNavigation.subscribe(() => {
    unsubscribe();
    if (useNotice.getState().notice === notice) {
      notify(null);
    }
  });
  notify(notice);
}

export function reportProblem(problem: Problem): void {
  notify({ kind: 'error', text: (t) => t('page.notice.notOpened', { why: describeProblem(t, problem) }) });
}

export function reportUnloaded(): void {
  notify(UNLOADED);
}
