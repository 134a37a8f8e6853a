import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { blockModule } from '../foldalatti/module.tsx';
import { followInput } from '../kit/focus.ts';
import { guardRepeatedPresses } from '../kit/repeatedPresses.ts';
import { ignoreRestingHand } from '../kit/restingHand.ts';
import { ludoModule } from '../ludo/module.tsx';
import { withOnlinePlay } from '../screens/online/entry.ts';
import { registerOnlineRematch } from '../screens/play/openGame.ts';
import { registerGames } from '../state/gameModule.ts';
import { startLanguage } from '../state/language.ts';
import { registerAddresses } from '../state/lazyParts.ts';
import { runScreenInView } from '../state/navigation.ts';
import { screenAt } from './addresses.ts';
import { followBrowserHistory } from './browserHistory.ts';
import type { FirstScreen } from './firstScreen/show.ts';
import { takeOver } from './firstScreen/takeOver.ts';
import { acceptDroppedFiles } from './links.ts';
import { Page } from './Page.tsx';
import { allowTranslation } from './translation.ts';
import '../kit/fonts.css';
import '../kit/base.css';
import '../kit/forcedColours.css';

export async function start(root: HTMLElement, firstScreen: FirstScreen | null): Promise<void> {
  registerAddresses(screenAt);
  registerGames(blockModule, ludoModule);
  registerOnlineRematch((record, origin) => withOnlinePlay((online) => online.rematchKeptGame(record, origin)));
  runScreenInView();
  await startLanguage();
  await followBrowserHistory();
  acceptDroppedFiles();
  ignoreRestingHand();
  followInput();
  guardRepeatedPresses();
  allowTranslation(root);
  const render = (): void => createRoot(root).render(<Page />);
  if (firstScreen) {
    takeOver(firstScreen, root, () => flushSync(render));
  } else {
    render();
  }
}
