import { createRoot } from 'react-dom/client';
import { Page } from './ui/frame/Page.tsx';
import { Recovery } from './ui/frame/Recovery.tsx';
import { startLanguage } from './ui/language/language.ts';
import { allowTranslation } from './ui/language/translation.ts';
import { followBrowserHistory } from './ui/navigation/browserHistory.ts';
import { closeDialog } from './ui/navigation/navigation.ts';
import { guardPresses } from './ui/presses/guardPresses.ts';
import { openFirstGame } from './ui/sharing/openRecords.ts';
import './ui/styles/fonts.css';
import './ui/styles/base.css';
import './ui/styles/forcedColours.css';

async function start(root: HTMLElement): Promise<void> {
  await startLanguage();
  await openFirstGame();
  followBrowserHistory();
  guardPresses();
  allowTranslation(root);
  createRoot(root).render(
    <Recovery onError={closeDialog}>
      <Page />
    </Recovery>,
  );
}

void start(document.getElementById('root') ?? document.body);
