import { BookOpen } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { until } from '../../../device/wait.ts';
import { moveCamera, rig } from '../../../scene/table/cameraControl.ts';
import { requestFrame } from '../../../scene/table/motion.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { ActionButton } from '../../state/actions.tsx';
import { type GameProps, type Screen, scripted } from '../../state/activeGame.ts';
import { openDialog, topLayer } from '../../state/navigation.ts';
import type { LiveFigure } from '../../state/rulesText.ts';
import { PAGE_ACTIONS } from '../actions.ts';
import { useViewMoved, ViewSlot } from '../frame/ViewSlot.tsx';
import { ContentsDialog } from './ContentsDialog.tsx';
import { RulesPanel } from './RulesPanel.tsx';
import type { Reading, ReadingProps } from './reading.ts';
import '../learn/lesson.css';
import './rules.css';

/** How long the table is waited for, to give it its view back, in milliseconds. */
const LONGEST_RETURN = 10_000;

function Header({ game, reading }: GameProps & ReadingProps): ReactElement {
  const { t } = useTranslation();
  const id = useStore(reading.store, (state) => state.game);
  return (
    <>
      <ActionButton action={PAGE_ACTIONS.leave} game={game} className="button stacked" />
      <div className="goal lesson-title" data-spreads={!useViewMoved() || undefined}>
        <h1>{t('page.rules')}</h1>
      </div>
      <ViewSlot game={game} />
      <button
        type="button"
        className="button stacked"
        aria-haspopup="dialog"
        onClick={() => openDialog('screen/contents')}
      >
        <BookOpen aria-hidden />
        {t('guide.contents')}
      </button>
      <div className="scores">{reading.textOf(id).isScored && <game.gameUi.Scores game={game} />}</div>
    </>
  );
}

function OfFigure({ reading, part }: ReadingProps & { readonly part: (figure: LiveFigure) => ReactNode }): ReactNode {
  return part(useStore(reading.store).passage.figure);
}

function GameOverlay({ reading }: ReadingProps): ReactElement {
  const game = useStore(reading.game);
  return <game.gameUi.Overlay game={game} />;
}

/** Gives the way to put the camera back as it is now, once the screen in view has returned and come to rest. */
function rememberView(): () => Promise<void> {
  const [comeBack, screen] = [rig.remember(), topLayer()?.screen];
  return async () => {
    moveCamera('home');
    await new Promise(requestAnimationFrame);
    await until(
      useTable,
      ({ surface, moving }) => surface !== 'loading' && !moving,
      AbortSignal.timeout(LONGEST_RETURN),
    );
    if (comeBack && topLayer()?.screen === screen) {
      comeBack();
      requestFrame();
    }
  };
}

export function createRulesScreen(reading: Reading): Screen {
  const restoreView = rememberView();
  moveCamera('home');
  return {
    ...scripted(reading),
    role: 'rules',
    get address(): string {
      return reading.address;
    },
    header: (game) => <Header game={game} reading={reading} />,
    prompt: () => <OfFigure reading={reading} part={({ caption }) => caption} />,
    controls: () => <OfFigure reading={reading} part={({ tools }) => tools} />,
    overlay: () => <OfFigure reading={reading} part={({ overlay }) => overlay ?? <GameOverlay reading={reading} />} />,
    panel: () => <RulesPanel reading={reading} />,
    dialogs: { 'screen/contents': () => <ContentsDialog reading={reading} /> },
    close() {
      reading.close();
      void restoreView();
    },
  };
}
