import { BookOpen } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '../../state/actions.tsx';
import { type GameProps, useGameState } from '../../state/activeGame.ts';
import { PAGE_ACTIONS } from '../actions.ts';
import { useViewMoved, ViewSlot } from './ViewSlot.tsx';
import '../learn/lesson.css';

/** The header of a game: the goal, and the players. */
export function GameHeader({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { gameUi } = game;
  const { options } = useGameState(game).setup;
  const title = gameUi.title(t, options);
  const isMoved = useViewMoved();
  return (
    <>
      <h1 className="unseen">{title}</h1>
      <button type="button" className="goal" data-spreads={!isMoved || undefined} onClick={PAGE_ACTIONS.rules.run}>
        <span className="unseen">{t('page.rules')}: </span>
        <span>
          <strong>{title}</strong> <small>{gameUi.goal(t, options)}</small>
        </span>
        {!isMoved && <BookOpen aria-hidden />}
      </button>
      <ViewSlot game={game} />
      {gameUi.ViewTools && <gameUi.ViewTools game={game} />}
      <div className="scores">
        <gameUi.Scores game={game} />
      </div>
    </>
  );
}

interface ScreenHeaderProps extends GameProps {
  readonly title: string;
  readonly note: string;
  readonly progress?: readonly [done: number, total: number];
  /** A button that stands in Reset view's place while that is not needed. */
  readonly children?: ReactNode;
}

/** The header of a lesson, a puzzle or the like: the way back, what this is, and the score. */
export function ScreenHeader({ game, title, note, progress, children }: ScreenHeaderProps): ReactElement {
  const isMoved = useViewMoved();
  return (
    <>
      <ActionButton action={PAGE_ACTIONS.leave} game={game} className="button stacked" />
      <div className="goal lesson-title" data-spreads={!isMoved || undefined}>
        <h1>{title}</h1>
        <small>{note}</small>
        {progress && <progress aria-hidden value={progress[0]} max={progress[1]} />}
      </div>
      <ViewSlot game={game}>{children}</ViewSlot>
      <div className="scores">
        <game.gameUi.Scores game={game} />
      </div>
    </>
  );
}
