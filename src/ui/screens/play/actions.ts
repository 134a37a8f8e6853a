import { Hand, RotateCcw } from 'lucide-react';
import type { ButtonAction } from '../../state/actions.tsx';
import { tableScreen, topLayer } from '../../state/navigation.ts';
import { goToFreePlay } from './openGame.ts';

export const FREE_PLAY: ButtonAction = {
  name: 'page.freePlay',
  icon: Hand,
  isOffered: () => topLayer()?.screen.role !== 'free',
  run: () => (tableScreen()?.toFreePlay ?? goToFreePlay)(),
};

export const RESTART: ButtonAction = {
  name: 'page.menu.restart',
  icon: RotateCcw,
  isOffered: ({ followUps }) => Boolean(followUps.restart),
  run: ({ followUps }) => followUps.restart?.(),
};
