import { CirclePlay } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameId } from '../../../rules/game.ts';
import { goTo } from '../../state/lazyParts.ts';
import { rulesAddress } from '../../state/navigation.ts';
import './showMe.css';

interface ShowMeProps {
  readonly game: GameId;
  readonly passage: string;
  readonly name: string;
}

/** Beside a choice in Play: opens its passage of the rules over the chooser. */
export function ShowMe({ game, passage, name }: ShowMeProps): ReactElement {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      className="show-me"
      aria-label={t('lesson.showMeOf', { topic: name })}
      onClick={() => goTo(rulesAddress(game, passage))}
    >
      <CirclePlay aria-hidden />
      {t('lesson.showMe')}
    </button>
  );
}
