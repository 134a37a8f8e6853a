import { BookOpen, Hand } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useGameState } from '../games/activeGame.ts';
import type { GameProps } from '../games/gameUi.ts';
import { openDialog } from '../navigation/navigation.ts';
import { PlayButton } from './PlayButton.tsx';

/** The header of a game or its replay: the way out, the goal, and the players. */
export function GameHeading({ game, onFreePlay }: GameProps & { readonly onFreePlay: () => void }): ReactElement {
  const { t } = useTranslation();
  const { gameUi } = game;
  const { options } = useGameState(game).setup;
  const title = gameUi.title(t, options);
  return (
    <>
      <h1 className="unseen">{title}</h1>
      <button type="button" className="button stacked" onClick={onFreePlay}>
        <Hand aria-hidden />
        {t('page.freePlay')}
      </button>
      <button type="button" className="goal" onClick={() => openDialog('rules')}>
        <span className="unseen">{t('page.rules')}: </span>
        <span>
          <strong>{title}</strong> <small>{gameUi.goal(t, options)}</small>
        </span>
        <BookOpen aria-hidden />
      </button>
      <div className="scores">
        <gameUi.Scores game={game} />
      </div>
      <PlayButton />
    </>
  );
}
