import { createRoot } from 'react-dom/client';
import { arrive } from './ui/arrivals.ts';
import { Page } from './ui/frame/Page.tsx';
import { startLanguage } from './ui/language.ts';
import './ui/styles/base.css';

async function start(root: HTMLElement): Promise<void> {
  await startLanguage();
  await arrive();
  createRoot(root).render(<Page />);
}

void start(document.getElementById('root') ?? document.body);
