import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { createStore } from 'zustand/vanilla';
import { until } from '../../device/wait.ts';
import type { SlowPush } from '../../scene/foldalatti/posture.ts';
import { SLOW_PUSH } from '../../scene/foldalatti/slowPush.ts';
import { focusFirst } from '../kit/focus.ts';
import { Tool } from '../kit/Tool.tsx';
import { ScreenHeader } from '../screens/frame/headers.tsx';
import { gameState, type Screen, type ScreenMaker } from '../state/activeGame.ts';
import { leaveScreen, topLayer } from '../state/navigation.ts';
import type { BlockGame, BlockProps } from './blockState.ts';
import { usePosture } from './selectors.ts';

type Stage = 'before' | 'sliding' | 'creeping' | 'fallen' | 'entering' | 'fits';

/** The oldest peg shows its end under the slab from this share on. */
const CREEPS = (2 * SLOW_PUSH.touches + SLOW_PUSH.out) / 3;

export function stageOf({ push, share }: SlowPush): Stage {
  if (share <= SLOW_PUSH.touches) {
    return 'before';
  }
  if (!push.fallen) {
    return share < 1 ? 'entering' : 'fits';
  }
  if (share > SLOW_PUSH.out) {
    return 'fallen';
  }
  return share < CREEPS ? 'sliding' : 'creeping';
}

const STEPS = 50;
/** How long a move that is still being shown is waited for, in milliseconds. */
const LONGEST_MOVE = 5000;

function takeFocus(slider: HTMLElement | null): void {
  slider?.focus({ preventScroll: true });
}

function Header({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  return <ScreenHeader game={game} title={t('inside.slow.open')} note={t('inside.slow.slider')} />;
}

function Prompt({ game }: BlockProps): ReactElement | null {
  const { t } = useTranslation();
  const posture = usePosture(game);
  return posture.is === 'slowPush' ? (
    <span className="slow-words">{t(`inside.slow.stage.${stageOf(posture)}`)}</span>
  ) : null;
}

function Controls({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const posture = usePosture(game);
  return (
    <>
      <input
        ref={takeFocus}
        className="slow-slider"
        type="range"
        max={STEPS}
        value={posture.is === 'slowPush' ? Math.round(posture.share * STEPS) : 0}
        aria-label={t('inside.slow.slider')}
        onChange={(event) => game.ui.pushSlowly(event.target.valueAsNumber / STEPS)}
      />
      <Tool icon={Check} label={t('inside.slow.close')} onPress={leaveScreen} />
    </>
  );
}

/** Shows the latest push again under a slider. It offers nothing that changes the game, which waits meanwhile. */
function createSlowPushScreen(game: BlockGame): Screen | null {
  const { shown, hidden, view } = gameState(game);
  // The table may have moved on since this was asked for.
  if (topLayer()?.screen.game.getState() !== game || shown.view !== view || hidden || !view.latestPush) {
    return null;
  }
  game.ui.pushSlowly(0);
  return {
    role: 'slowPush',
    runs: 'always',
    game: createStore(() => game),
    header: () => <Header game={game} />,
    prompt: () => <Prompt game={game} />,
    controls: () => <Controls game={game} />,
    resume() {},
    pause() {},
    close() {
      game.ui.endSlowPush();
      requestAnimationFrame(() => focusFirst('.inside-tools .slot:last-child button'));
    },
  };
}

export async function loadSlowPush(game: BlockGame): Promise<ScreenMaker> {
  await until(game.presenter.store, ({ shown, view }) => shown.view === view, AbortSignal.timeout(LONGEST_MOVE));
  return () => createSlowPushScreen(game);
}
