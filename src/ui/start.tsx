import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { FirstScreen } from './firstScreen/show.ts';
import { takeOver } from './firstScreen/takeOver.ts';
import { Page } from './frame/Page.tsx';
import { Recovery } from './frame/Recovery.tsx';
import { startLanguage } from './language/language.ts';
import { allowTranslation } from './language/translation.ts';
import { followBrowserHistory } from './navigation/browserHistory.ts';
import { closeDialog } from './navigation/navigation.ts';
import { guardPresses } from './presses/guardPresses.ts';
import { openFirstGame } from './sharing/openRecords.ts';
import './styles/fonts.css';
import './styles/base.css';
import './styles/forcedColours.css';

export async function start(root: HTMLElement, firstScreen: FirstScreen | null): Promise<void> {
  await startLanguage();
  await openFirstGame();
  followBrowserHistory();
  guardPresses();
  allowTranslation(root);
  const render = (): void =>
    createRoot(root).render(
      <Recovery onError={closeDialog}>
        <Page />
      </Recovery>,
    );
  if (firstScreen) {
    takeOver(firstScreen, root, () => flushSync(render));
  } else {
    render();
  }
}
