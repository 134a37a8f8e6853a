import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useShortcut } from '../controls/useShortcut.ts';
import type { GameProps } from '../games/gameUi.ts';
import { leaveVisit } from '../navigation/navigation.ts';
import './lesson.css';

interface VisitHeaderProps extends GameProps {
  readonly title: string;
  readonly note: string;
  readonly progress?: readonly [done: number, total: number];
}

/** The header of a lesson, a puzzle or the like: the way back, what this is, and the score. */
export function VisitHeader({ game, title, note, progress }: VisitHeaderProps): ReactElement {
  const { t } = useTranslation();
  useShortcut('escape', leaveVisit);
  return (
    <>
      <button type="button" className="button stacked" onClick={leaveVisit}>
        <X aria-hidden />
        {t('lesson.leave')}
      </button>
      <div className="goal lesson-title">
        <h1>{title}</h1>
        <small>{note}</small>
        {progress && <progress aria-hidden value={progress[0]} max={progress[1]} />}
      </div>
      <div className="scores">
        <game.gameUi.Scores game={game} />
      </div>
    </>
  );
}
