import * as v from 'valibot';
import { depthOf, goBack, useNavigation } from './navigation.ts';

/** How many entries of ours lie behind an entry in the browser's history. */
const entry = v.fallback(v.object({ spare: v.number() }), { spare: 0 });

function spareEntries(): number {
  return v.parse(entry, history.state).spare;
}

/**
 * Makes the browser's Back close a dialog, or leave a lesson or a replay. There is always an entry to spare for each
 * thing that is open. Entries are never taken back, as that would race with a reload or a link: they are used again.
 */
export function followBrowserHistory(): void {
  let spare = spareEntries();

  useNavigation.subscribe((navigation) => {
    for (spare = spareEntries(); spare < depthOf(navigation); spare += 1) {
      history.pushState({ spare: spare + 1 }, '');
    }
  });

  window.addEventListener('popstate', () => {
    const wentBack = spareEntries() < spare && !location.hash;
    spare = spareEntries();
    if (wentBack && depthOf(useNavigation.getState()) > 0) {
      goBack();
    } else if (wentBack) {
      history.go(-spare - 1);
    }
  });
}
