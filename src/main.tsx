import { createRoot } from 'react-dom/client';
import { Page } from './ui/frame/Page.tsx';
import { startLanguage } from './ui/language/language.ts';
import { followBrowserHistory } from './ui/navigation/browserHistory.ts';
import { openFirstGame } from './ui/sharing/openRecords.ts';
import './ui/styles/base.css';

async function start(root: HTMLElement): Promise<void> {
  await startLanguage();
  await openFirstGame();
  followBrowserHistory();
  createRoot(root).render(<Page />);
}

void start(document.getElementById('root') ?? document.body);
