import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { setCurrentSave } from '../../../device/saves.ts';
import { useSettings } from '../../../device/settings.ts';
import { parseFreeHash } from '../../../rules/foldalatti/freeLink.ts';
import { useHandState } from '../../../scene/foldalatti/hand/handState.ts';
import { notify, reportProblem } from '../../kit/notices.tsx';
import { PAGE_ACTIONS } from '../../screens/actions.ts';
import { PlayButtons } from '../../screens/play/PlayButtons.tsx';
import { ActionButton, ActionTool, useKeys } from '../../state/actions.tsx';
import { createActiveGame, type Screen, showing, useGameState } from '../../state/activeGame.ts';
import { showOnTable } from '../../state/navigation.ts';
import { BLOCK_ACTIONS } from '../actions.ts';
import { ColourChoice } from '../Controls.tsx';
import { bareBlockUi } from '../gameUi.ts';
import { InsideTools } from '../InsideTools.tsx';
import { BarePrompt, useRodLine } from '../Prompt.tsx';
import { connectToKept, type Kept, replaceKept } from './keptFreePlay.ts';
import { createTour, follow, type TourProps } from './tour.ts';

function FreeControls({ game, tour }: TourProps): ReactElement {
  const step = useStore(tour, ({ step }) => step);
  // Clear also tidies pegs that lie about.
  useHandState(({ tidy }) => tidy);
  useKeys(game, PAGE_ACTIONS.redo);
  return (
    <>
      <ColourChoice game={game} />
      <ActionTool action={BLOCK_ACTIONS.tip} game={game} highlighted={step === 'tip'} />
      <InsideTools game={game} />
      <ActionTool action={BLOCK_ACTIONS.rod} game={game} highlighted={step === 'rod'} />
      <ActionTool action={BLOCK_ACTIONS.clear} game={game} />
    </>
  );
}

/** On a first visit, the line that shows the toy's trick; afterwards, a quiet reminder. */
function FreePrompt({ game, tour }: TourProps): ReactElement {
  const { t } = useTranslation();
  const { view, events } = useGameState(game).shown;
  const tipped = useStore(game.ui, (ui) => ui.handling.is === 'inHand');
  const rodHeld = useRodLine(game) !== null;
  const step = useStore(tour, ({ step }) => step);
  const rodded = events.some((event) => event.type === 'rodded' && event.bores.some(({ pegs }) => pegs.length > 0));

  useEffect(() => {
    if (tour.getState().step === null) {
      return;
    }
    const next = follow(tour.getState(), { view, tipped, rodded });
    const holes = next.hole ? [next.hole] : [];
    tour.setState(next);
    game.ui.light({ top: holes, under: holes });
    if (next.step === 'play') {
      useSettings.setState({ toured: true });
    }
  }, [game, tour, view, tipped, rodded]);

  return <>{step && !rodHeld ? t(`block.tour.${step}`) : <BarePrompt game={game} />}</>;
}

/** Undo comes once a peg has moved, and Reset view once the view has, so the first screen has neither. */
function Heading({ game, tour }: TourProps): ReactElement {
  const highlighted = useStore(tour, ({ step }) => step === 'play');
  const { may } = useGameState(game);
  const hasUndo = may.undo || may.redo || undefined;
  return (
    <>
      <h1 className="brand" data-gives-way={hasUndo}>
        Földalatti
      </h1>
      <span className="header-slot free-undo" data-needed={hasUndo}>
        {hasUndo && <ActionButton action={PAGE_ACTIONS.undo} game={game} className="button stacked" />}
      </span>
      <ActionButton action={PAGE_ACTIONS.learn} game={game} className="button stacked" />
      <PlayButtons game={game} highlighted={highlighted} />
    </>
  );
}

/** The block without turns, as it was left, and on a first visit the line that shows its trick. */
export function createFreePlayScreen(): Screen {
  const game = createActiveGame(bareBlockUi, connectToKept(), { paced: false });
  const tour = createTour();
  return {
    ...showing(game, 'always'),
    role: 'free',
    header: () => <Heading game={game} tour={tour} />,
    prompt: () => <FreePrompt game={game} tour={tour} />,
    controls: () => <FreeControls game={game} tour={tour} />,
  };
}

/** Puts a position in free play, and offers the one that it displaces. */
function showFree(next: Kept, offersBack: boolean): void {
  showOnTable(() => {
    const before = replaceKept(next);
    setCurrentSave(null);
    if (before && offersBack) {
      // Laying the table ends every notice, so this one comes after it.
      queueMicrotask(() =>
        notify({
          kind: 'news',
          text: (t) => t('learn.freeLink.replaced'),
          action: { label: (t) => t('learn.freeLink.bringBack'), run: () => showFree(before, false) },
        }),
      );
    }
    return createFreePlayScreen();
  });
}

/** Says whether the link held a position. */
export function openFreeLink(hash: string): boolean {
  const holes = parseFreeHash(hash);
  if (holes.ok) {
    showFree({ holes: holes.value, moves: [] }, true);
  } else {
    reportProblem(holes.error, 'position');
  }
  return holes.ok;
}
