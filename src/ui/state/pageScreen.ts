import type { ReactNode } from 'react';
import type { Screen, ScreenMaker } from './activeGame.ts';
import { tableScreen } from './navigation.ts';

const nothing = (): null => null;

/** A screen to read or fill in, which puts nothing of its own on the table. */
export function pageScreen(address: string, page: () => ReactNode, dialogs?: Screen['dialogs']): ScreenMaker {
  return () => {
    const game = tableScreen()?.game;
    const parts = { header: nothing, prompt: nothing, controls: nothing };
    const running = { resume: nothing, pause: nothing, close: nothing };
    return game ? { role: 'page', address, runs: 'whenSeen', game, page, dialogs, ...parts, ...running } : null;
  };
}
