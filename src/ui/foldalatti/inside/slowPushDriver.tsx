import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Tool } from '../../controls/Tool.tsx';
import { until } from '../../learn/until.ts';
import type { Driver } from '../../navigation/driver.ts';
import { currentScreen, leaveVisit, visit } from '../../navigation/navigation.ts';
import type { BlockGame, BlockProps } from '../uiState.ts';
import { useLooks } from './blockLooks.ts';
import { stageOf } from './slowPushWords.ts';

const STEPS = 50;
/** How long a move that is still being shown is waited for, in milliseconds. */
const LONGEST_MOVE = 5000;

function takeFocus(slider: HTMLElement | null): void {
  slider?.focus({ preventScroll: true });
}

function Prompt({ game }: BlockProps): ReactElement | null {
  const { t } = useTranslation();
  const { slowPush } = useLooks(game);
  return slowPush && <span className="slow-words">{t(`inside.slow.stage.${stageOf(slowPush)}`)}</span>;
}

function Controls({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const { slowPush } = useLooks(game);
  return (
    <>
      <input
        ref={takeFocus}
        className="slow-slider"
        type="range"
        max={STEPS}
        value={Math.round((slowPush?.share ?? 0) * STEPS)}
        aria-label={t('inside.slow.slider')}
        onChange={(event) => game.ui.setState({ slowShare: event.target.valueAsNumber / STEPS })}
      />
      <Tool icon={Check} label={t('inside.slow.close')} shortcut="escape" onPress={leaveVisit} />
    </>
  );
}

/** Shows the latest push again under a slider. It is a visit: the game waits, and Back ends it. */
export async function startSlowPush(game: BlockGame): Promise<void> {
  const opener = document.activeElement;
  await until(game.presenter.store, ({ shown, view }) => shown.view === view, AbortSignal.timeout(LONGEST_MOVE));
  const table = currentScreen()?.driver;
  const { shown, hidden, view } = game.presenter.store.getState();
  // Meanwhile the table may have moved on.
  if (
    table?.game.getState() !== game ||
    shown.view !== view ||
    hidden ||
    !view.latestPush ||
    game.ui.getState().slowShare !== null
  ) {
    return;
  }
  const driver: Driver = {
    ...table,
    role: 'slowPush',
    prompt: () => <Prompt game={game} />,
    controls: () => <Controls game={game} />,
    resume() {},
    pause() {},
    close() {
      game.ui.setState({ slowShare: null });
      requestAnimationFrame(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
    },
  };
  game.ui.setState({ slowShare: 0, rodHeld: false, aim: null });
  visit(driver);
}
