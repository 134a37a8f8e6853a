import type { TFunction } from 'i18next';
import { create } from 'zustand';
import type { Problem } from '../../rules/record/problem.ts';
import { describeProblem } from '../../words/describeProblem.ts';
import { currentScreen, type Navigation, useNavigation } from '../navigation/navigation.ts';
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

/** Closing a dialog, or laying the first table, is no new start: a notice may not have been seen yet. */
function startsSomethingNew(now: Navigation, before: Navigation): boolean {
  const [screen, earlier] = [currentScreen(now), currentScreen(before)];
  return earlier !== undefined && (screen?.key !== earlier.key || ![null, earlier.dialog].includes(screen.dialog));
}

/** A notice ends with the next dialog, game or lesson. */
export function notify(notice: Notice | null): void {
  useNotice.setState({ notice });
  if (!notice) {
    return;
  }
  const unsubscribe = useNavigation.subscribe((now, before) => {
    if (useNotice.getState().notice !== notice) {
      unsubscribe();
    } else if (startsSomethingNew(now, before)) {
      unsubscribe();
      notify(null);
    }
  });
}

export function reportProblem(problem: Problem): void {
  notify({ kind: 'error', text: (t) => t('page.notice.notOpened', { why: describeProblem(t, problem) }) });
}

export function reportUnloaded(): void {
  notify(UNLOADED);
}
